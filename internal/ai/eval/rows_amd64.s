#include "textflag.h"

// VPMADDWD multiplies pairs of 16-bit numbers and adds each pair's products. With the value in one half of each pair
// and 0 in the other, it gives 8 even columns or 8 odd ones.
#define ADD16(offset, even, odd) \
	VMOVDQU  offset(AX), Y10; \
	VPMADDWD Y10, Y8, Y11;    \
	VPMADDWD Y10, Y9, Y10;    \
	VPADDD   Y11, even, even; \
	VPADDD   Y10, odd, odd

// This puts the even and odd columns back in order.
#define STORE16(offset, even, odd) \
	VPUNPCKLDQ odd, even, Y10;       \
	VPUNPCKHDQ odd, even, Y11;       \
	VPERM2I128 $0x20, Y11, Y10, Y12; \
	VPERM2I128 $0x31, Y11, Y10, Y13; \
	VMOVDQU    Y12, offset(DI);      \
	VMOVDQU    Y13, offset+32(DI)

// func addRowsAVX2(rows []row, inputs []game.Input, sums *[128]int32)
TEXT ·addRowsAVX2(SB), NOSPLIT, $0-56
	MOVQ rows_base+0(FP), BX
	MOVQ sums+48(FP), DI
	MOVQ $2, DX // halves of a row, each of which fills eight registers

half:
	MOVQ  inputs_base+24(FP), SI
	MOVQ  inputs_len+32(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	TESTQ CX, CX
	JZ    store

input:
	MOVWQZX      (SI), AX
	SHLQ         $8, AX // a row is 256 bytes
	ADDQ         BX, AX
	VPBROADCASTD (SI), Y8
	VPSRLD       $16, Y8, Y8
	VPSLLD       $16, Y8, Y9
	ADD16(0, Y0, Y1)
	ADD16(32, Y2, Y3)
	ADD16(64, Y4, Y5)
	ADD16(96, Y6, Y7)
	ADDQ         $4, SI
	DECQ         CX
	JNZ          input

store:
	STORE16(0, Y0, Y1)
	STORE16(64, Y2, Y3)
	STORE16(128, Y4, Y5)
	STORE16(192, Y6, Y7)
	ADDQ $128, BX
	ADDQ $256, DI
	DECQ DX
	JNZ  half
	VZEROUPPER
	RET

// func addScaledAVX2(to, from *[128]float32, factor float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	VBROADCASTSS factor+16(FP), Y0
	XORQ         AX, AX

sixteen:
	VMULPS  (SI)(AX*4), Y0, Y1
	VMULPS  32(SI)(AX*4), Y0, Y2
	VADDPS  (DI)(AX*4), Y1, Y1
	VADDPS  32(DI)(AX*4), Y2, Y2
	VMOVUPS Y1, (DI)(AX*4)
	VMOVUPS Y2, 32(DI)(AX*4)
	ADDQ    $16, AX
	CMPQ    AX, $128
	JNE     sixteen
	VZEROUPPER
	RET
