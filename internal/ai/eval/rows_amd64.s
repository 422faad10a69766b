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

// VPMULDQ multiplies the even lanes into 64 bits. Y4 holds eight units, and Y5 the odd ones moved to even lanes.
#define WEIGH(offset, total) \
	VPMOVSXWD offset(DX)(AX*2), Y6; \
	VPSRLQ    $32, Y6, Y7;          \
	VPMULDQ   Y4, Y6, Y6;           \
	VPMULDQ   Y5, Y7, Y7;           \
	VPADDQ    Y6, total, total;     \
	VPADDQ    Y7, total, total

#define ADD_LANES(whole, low) \
	VEXTRACTI128 $1, whole, X4; \
	VPADDQ       X4, low, low;  \
	VPSRLDQ      $8, low, X4;   \
	VPADDQ       X4, low, low

// func hiddenOutputsAVX2(sums *[128]int32, toRivals *[64]int32, rivals int32, output *row) (gain, sharpness int64)
TEXT ·hiddenOutputsAVX2(SB), NOSPLIT, $0-48
	MOVQ         sums+0(FP), SI
	MOVQ         toRivals+8(FP), BX
	MOVL         rivals+16(FP), AX
	MOVQ         output+24(FP), DX
	VMOVD        AX, X3
	VPBROADCASTD X3, Y3
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y2, Y2, Y2
	XORQ         AX, AX

eight:
	VPMULLD  (SI)(AX*4), Y3, Y4
	VPADDD   (BX)(AX*4), Y4, Y4
	VPSUBD   256(SI)(AX*4), Y4, Y4
	VPMAXSD  Y2, Y4, Y4
	CMPQ     AX, $56
	JNE      weigh
	VPBLENDD $0xc0, Y2, Y4, Y4 // the last two columns are not hidden units

weigh:
	VPSRLQ $32, Y4, Y5
	WEIGH(0, Y0)
	WEIGH(128, Y1)
	ADDQ   $8, AX
	CMPQ   AX, $64
	JNE    eight
	ADD_LANES(Y0, X0)
	ADD_LANES(Y1, X1)
	VMOVQ  X0, gain+32(FP)
	VMOVQ  X1, sharpness+40(FP)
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
