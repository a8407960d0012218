package table

import "github.com/stepgrid/stepgrid/engine/internal/words"

const ko = words.Ko

const (
	atRotation    = "brick {0}, rotation {1}: {2}" + ko + "{0}번 벽돌의 {1}번 회전: {2}"
	wrongCount    = "it has {0#number}, but needs {1}" + ko + "숫자가 {1}개여야 하는데 {0}개입니다"
	wrongBlocks   = "its bitmap has {0#block}, but a brick has 1 to 4" + ko + "비트맵에 채워진 칸이 {0}개입니다. 1~4개여야 합니다"
	notANumber    = "{0} is not a whole number" + ko + "정수가 아닙니다: {0}"
	fifthRotation = "a brick has at most four rotations; is a closing bracket missing?" + ko + "회전은 네 개까지입니다. 닫는 괄호가 빠지지 않았나요?"
	cutOff        = "the text ends here, before the table's closing bracket" + ko + "표의 닫는 괄호가 나오기 전에 텍스트가 끝납니다"
	tooFar        = "a block lies more than {0} tiles from the pivot" + ko + "기준점에서 {0}칸 넘게 떨어진 새끼 벽돌이 있습니다"
	tooWide       = "its blocks do not fit in a 4×4 box" + ko + "새끼 벽돌이 4×4 칸 안에 들어가지 않습니다"
	noTable       = "there is no table here; paste one such as Shape[][4][4] = …, with its numbers" + ko + "표를 찾지 못했습니다. Shape[][4][4] = … 같은 배열 초기값을 붙여 넣으세요"
	tooManyBricks = "the table has more than the limit of {0} bricks" + ko + "벽돌이 한도인 {0}개를 넘습니다"
	tooLong       = "the table's text is longer than the limit of {0} MiB" + ko + "표의 텍스트가 한도인 {0} MiB보다 깁니다"
	tooDeep       = "brackets are nested more than {0} deep" + ko + "괄호가 {0}겹을 넘습니다"
)
