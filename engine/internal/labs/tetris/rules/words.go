package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	tooManyRows  = "the board has more rows than the well; it needs the option rows to be {0} or more" + ko + "게임판의 높이보다 줄이 많습니다. rows 옵션이 {0} 이상이어야 합니다"
	pastMostRows = "the board has more rows than the limit of {0}" + ko + "줄 수가 한도인 {0}줄을 넘습니다"
	otherWidth   = "the rows have {0} cells, not {1}; mend them, or set the option cols to {0}" + ko + "한 줄이 {1}칸이 아니라 {0}칸입니다. 줄을 고치거나 cols 옵션을 {0~으로} 바꾸세요"
	wellOfRows   = "A well of {0} rows" + ko + "세로 {0}칸 게임판"
	wellOfCols   = "A well of {0} columns" + ko + "가로 {0}칸 게임판"
	secondBoard  = "a second board seems to start here; keep only the one that you mean" + ko + "여기서 두 번째 게임판이 시작되는 것 같습니다. 쓰려는 것 하나만 남기세요"
	laterCode    = "this line may change the board, or be another; keep only the board's own array" + ko + "이 줄은 게임판을 바꾸거나 다른 게임판일 수 있습니다. 게임판의 배열만 남기세요"
	arrayCutOff  = "the text ends here, before the array's closing bracket" + ko + "배열의 닫는 괄호가 나오기 전에 텍스트가 끝납니다"
	noRows       = "there are no rows of a board here" + ko + "게임판의 줄을 찾지 못했습니다"
	unknownCell  = "unknown cell {0}; use 0 for empty, any greater number for grey, or one of IOSZJLT" + ko + "칸의 값 {0}의 뜻을 알 수 없습니다. 빈칸은 0, 회색은 그보다 큰 수, 벽돌은 IOSZJLT로 쓰세요"
	wrongWidth   = "this row has {0#cell}, but the well is {1} wide" + ko + "이 줄은 {0}칸인데 게임판 너비는 {1}칸입니다"
	unknownTile  = "unknown symbol {0} in column {1}; use _ or . for empty, X or # for grey, or one of IOSZJLT" + ko + "{1}번째 글자 {0}의 뜻을 알 수 없습니다. 빈칸은 _ 또는 ., 회색은 X 또는 #, 벽돌은 IOSZJLT로 쓰세요"
	notAFumen    = "this address has no fumen code in it; if it is a short link, open it and copy the address that it leads to" + ko + "이 주소에는 fumen 코드가 없습니다. 단축 주소라면 열어서 나온 주소를 복사하세요"
	unknownMove  = "unknown move {0} in column {1}; use L R D A C F H X T or B" + ko + "{1}번째 글자 {0}의 뜻을 알 수 없습니다. L R D A C F H X T B 중에서 쓰세요"
	noHold       = "H in column {0} is hold, which the textbook's rules do not have; set rules to guideline" + ko + "{0}번째 글자 H는 홀드인데, 교재 규칙에는 홀드가 없습니다. rules를 guideline으로 바꾸세요"
	countAlone   = "the number that ends in column {0} needs a move straight after it, as in 3L" + ko + "{0}번째 글자에서 끝나는 숫자 바로 뒤에 3L처럼 조작이 와야 합니다"
	zeroCount    = "the repeat count in column {0} must be at least 1" + ko + "{0}번째 글자의 반복 횟수는 1 이상이어야 합니다"
	tooManyMoves = "at column {0} the replay passes the limit of {1} moves" + ko + "{0}번째 글자에서 조작 수가 한도인 {1}번을 넘습니다"
	unknownBrick = "unknown brick {0} in column {1}; use one of {2}" + ko + "{1}번째 글자 {0}의 뜻을 알 수 없습니다. {2} 중에서 쓰세요"
)
