package compile

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const tooLarge words.Phrase = "this function is too large to compile; split it" + words.Ko + "함수가 너무 커서 컴파일할 수 없습니다. 여러 함수로 나누세요"
