package cut

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	unknownPart    = "unknown part {0}; {1}" + ko + "알 수 없는 부분입니다: {0}. {1}"
	notInThisRun   = "with these options there is no part {0}; there are: {1}" + ko + "지금 옵션으로는 없는 부분입니다: {0}. 있는 부분: {1}"
	wordsAfterPart = "unknown words {0} after {1}; put a comma between two parts" + ko + "{1} 뒤의 말을 알 수 없습니다: {0}. 부분의 이름 사이에는 쉼표를 쓰세요"
	nothingLeft    = "this hides every part; keep at least one" + ko + "모든 부분을 숨겼습니다. 하나 이상 남기세요"
	thereAreNone   = "this figure has none" + ko + "이 그림에는 하나도 없습니다"

	notRange   = "{0} is not a range; write the first step and then the last, as in 16-26" + ko + "범위가 아닙니다: {0}. 16-26처럼 첫 단계와 마지막 단계를 차례로 쓰세요"
	outsideRun = "{0} goes outside the run, whose steps are 0-{1}" + ko + "실행 범위인 0-{1}단계를 벗어납니다: {0}"

	unknownFunction = "unknown function {0}; {1}" + ko + "알 수 없는 함수입니다: {0}. {1}"
	noFunctions     = "this code has no function {0}, nor any other; give its lines, as in 3-8" + ko + "이 코드에는 함수가 없습니다: {0}. 3-8처럼 줄 번호를 쓰세요"
	outsideCode     = "{0} goes outside the code, whose lines are 1-{1}" + ko + "코드의 범위인 1-{1}줄을 벗어납니다: {0}"

	notMark        = "{0} is neither a step nor a range; write a mark as in \"3-5: line 2: Look here.\"" + ko + "단계나 범위가 아닙니다: {0}. \"3-5: line 2: 여기를 보세요.\"처럼 쓰세요"
	unknownThing   = "unknown thing {0}; {1}" + ko + "알 수 없는 대상입니다: {0}. {1}"
	noSuchThing    = "there is no {0}; did you mean {1}?" + ko + "없는 대상입니다: {0}. 혹시 {1}인가요?"
	noSuchLine     = "there is no line {0}; the code's lines are 1-{1}" + ko + "{0}번째 줄은 없습니다. 코드는 1-{1}줄입니다"
	markOutsideRun = "this mark's steps go outside the run, whose steps are 0-{0}" + ko + "이 표시의 단계가 실행 범위인 0-{0}단계를 벗어납니다"
	arrowToCode    = "an arrow cannot start or end at a line of code" + ko + "화살표는 그림 속의 두 대상만 잇고, 코드 줄에는 쓸 수 없습니다"
	labelTooLong   = "a mark's text may have {0} characters; use a note for more" + ko + "표시의 글은 {0}자까지입니다. 더 긴 글은 메모로 쓰세요"
	tooManyMarks   = "there are more than {0} marks" + ko + "표시가 {0}개를 넘습니다"
)
