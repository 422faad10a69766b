#include "textflag.h"

// Go's assembler has no name for SMLAL and SMLAL2. They multiply the low or the high four of a register's weights by the
// value in V24, and add the products to a register of sums.
#define ADD8(weights, low, high) \
	WORD $(0x0e608000 | 24<<16 | weights<<5 | low); \
	WORD $(0x4e608000 | 24<<16 | weights<<5 | high)

// func addRows(rows []row, inputs []game.Input, sums *[128]int32)
TEXT ·addRows(SB), NOSPLIT, $0-56
	MOVD rows_base+0(FP), R0
	MOVD sums+48(FP), R1
	MOVD $2, R2 // halves of a row, each of which fills sixteen registers

half:
	MOVD inputs_base+24(FP), R3
	MOVD inputs_len+32(FP), R4
	VEOR V0.B16, V0.B16, V0.B16
	VEOR V1.B16, V1.B16, V1.B16
	VEOR V2.B16, V2.B16, V2.B16
	VEOR V3.B16, V3.B16, V3.B16
	VEOR V4.B16, V4.B16, V4.B16
	VEOR V5.B16, V5.B16, V5.B16
	VEOR V6.B16, V6.B16, V6.B16
	VEOR V7.B16, V7.B16, V7.B16
	VEOR V8.B16, V8.B16, V8.B16
	VEOR V9.B16, V9.B16, V9.B16
	VEOR V10.B16, V10.B16, V10.B16
	VEOR V11.B16, V11.B16, V11.B16
	VEOR V12.B16, V12.B16, V12.B16
	VEOR V13.B16, V13.B16, V13.B16
	VEOR V14.B16, V14.B16, V14.B16
	VEOR V15.B16, V15.B16, V15.B16
	CBZ  R4, store

input:
	MOVHU.P 2(R3), R5
	MOVHU.P 2(R3), R6
	ADD     R5<<8, R0, R5 // a row is 256 bytes
	VDUP    R6, V24.H8
	VLD1.P  64(R5), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1    (R5), [V20.H8, V21.H8, V22.H8, V23.H8]
	ADD8(16, 0, 1)
	ADD8(17, 2, 3)
	ADD8(18, 4, 5)
	ADD8(19, 6, 7)
	ADD8(20, 8, 9)
	ADD8(21, 10, 11)
	ADD8(22, 12, 13)
	ADD8(23, 14, 15)
	SUB     $1, R4
	CBNZ    R4, input

store:
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R1)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R1)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(R1)
	VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(R1)
	ADD    $128, R0
	SUB    $1, R2
	CBNZ   R2, half
	RET
