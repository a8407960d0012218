package fumen

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	inPage       = "page {0} of the fumen {1}" + ko + "fumen {0}페이지{1}"
	cutOff       = "is cut off; copy the whole code again" + ko + "에서 코드가 끊겼습니다. 전체를 다시 복사하세요"
	strayLetter  = "has {0}, which the format does not use; copy the whole code again" + ko + "에 쓸 수 없는 글자가 있습니다: {0}. 전체를 다시 복사하세요"
	badField     = "has a damaged field; copy the whole code again" + ko + "의 필드가 손상되었습니다. 전체를 다시 복사하세요"
	pieceOutside = "has its piece outside the field; copy the whole code again" + ko + "의 벽돌이 필드 밖에 있습니다. 전체를 다시 복사하세요"
	otherVersion = "this fumen has version {0}; only 115 and 110 are read" + ko + "fumen 버전 115와 110만 읽을 수 있습니다: {0}"
	secondCode   = "a second fumen starts here, after the one in line {0}; keep only the one that you mean" + ko + "{0}번째 줄의 fumen에 이어 두 번째 fumen이 시작됩니다. 쓰려는 것 하나만 남기세요"
	tooManyPages = "the fumen has more than the limit of {0} pages" + ko + "fumen이 한도인 {0}페이지를 넘습니다"
)
