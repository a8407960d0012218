package table

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	atRotation      = "brick {0}, rotation {1}: {2}" + ko + "{0}번 벽돌의 {1}번 회전: {2}"
	wrongCount      = "it has {0#number}, but needs {1}" + ko + "숫자가 {1}개여야 하는데 {0}개입니다"
	wrongBlocks     = "its bitmap has {0#block}, but a brick has 1 to 4" + ko + "비트맵에 채워진 칸이 {0}개입니다. 1~4개여야 합니다"
	wrongCells      = "its picture has {0#cell}, but needs {1}" + ko + "그림이 {1}칸이어야 하는데 {0}칸입니다"
	unevenRows      = "this row has {0#cell}, but another has {1}" + ko + "이 줄은 {0}칸인데 다른 줄은 {1}칸입니다"
	unlikeTheRest   = "it is not written as the others are, as {0}" + ko + "다른 회전과 형식이 다릅니다. 다른 회전의 형식: {0}"
	missingRotation = "it is missing; a brick has one, two or four rotations" + ko + "이 회전이 빠졌습니다. 회전은 한 개, 두 개 또는 네 개여야 합니다"
	emptyText       = "the text is empty; give a table, or no text at all for the textbook's" + ko + "내용이 비어 있습니다. 표를 넣으세요. 교재의 표를 쓰려면 입력을 모두 지우세요"
	unknownForm     = "the list that starts here is in no form of shape table that is known; write each rotation as points, a matrix, a mask or four cell numbers" + ko + "여기서 시작하는 배열을 모양 표로 읽을 수 없습니다. 회전을 좌표, 행렬, 비트 마스크, 칸 번호 네 개 중 하나로 쓰세요"
	unknownAnswer   = "unknown reading {0}; {1}" + ko + "알 수 없는 읽기 방법입니다: {0}. {1}"
	notANumber      = "{0} is not a whole number" + ko + "정수가 아닙니다: {0}"
	fifthRotation   = "a brick has at most four rotations; is a closing bracket missing?" + ko + "회전은 네 개까지입니다. 닫는 괄호가 빠지지 않았나요?"
	cutOff          = "the text ends here, before the table's closing bracket" + ko + "표의 닫는 괄호가 나오기 전에 텍스트가 끝납니다"
	tooFar          = "a block lies more than {0} tiles from the pivot" + ko + "기준점에서 {0}칸 넘게 떨어진 새끼 벽돌이 있습니다"
	tooWide         = "its blocks do not fit in a 4×4 box" + ko + "새끼 벽돌이 4×4 칸 안에 들어가지 않습니다"
	noTable         = "there is no table here; paste one such as Shape[][4][4] = …, with its numbers" + ko + "표를 찾지 못했습니다. Shape[][4][4] = … 같은 배열 초기값을 붙여 넣으세요"
	tooManyBricks   = "the table has more than the limit of {0} bricks" + ko + "벽돌이 한도인 {0}개를 넘습니다"
	tooLong         = "the table's text is longer than the limit of {0} MiB" + ko + "표의 텍스트가 한도인 {0} MiB보다 깁니다"
	tooDeep         = "brackets are nested more than {0} deep" + ko + "괄호가 {0}겹을 넘습니다"
)

// The forms of a rotation.
const (
	pointsLabel    = "x,y points" + ko + "x,y 좌표"
	rowsFirstLabel = "points with the row first, as y,x" + ko + "행을 먼저 쓴 y,x 좌표"
	yUpLabel       = "x,y points, with y pointing up" + ko + "y가 위를 향하는 x,y 좌표"
	armsLabel      = "three x,y points, without the pivot" + ko + "기준점을 뺀 x,y 좌표 세 개"
	nibblesLabel   = "four bytes, with x and y in their halves" + ko + "x와 y를 4비트씩 담은 바이트 네 개"
	picturesLabel  = "a picture of its cells" + ko + "칸을 그대로 그린 그림"
	flatLabel      = "the cells of a {0}×{1} box, row by row" + ko + "{0}×{1} 칸을 한 줄씩 이어 쓴 그림"
	masksLabel     = "a mask of 16 bits, from the highest" + ko + "상위 비트부터 읽는 16비트 마스크"
	bitRowsLabel   = "four rows of bits" + ko + "한 줄에 4비트씩 네 줄"
	xsYsLabel      = "four x, then four y" + ko + "x 네 개와 y 네 개"
	sumsLabel      = "cell numbers, counted with the board's width" + ko + "게임판 너비로 계산한 칸 번호"
	cellsLabel     = "cell numbers in a box {0} wide" + ko + "너비가 {0}칸인 상자의 칸 번호"
)

// Questions, and their answers.
const (
	whichForm      = "these numbers can be read in more ways than one; say how a rotation is written" + ko + "이 숫자들은 여러 가지로 읽힙니다. 회전을 어떤 형식으로 썼는지 고르세요"
	whichAxis      = "the names in this text suggest that a point is not x,y with y pointing down; say how it is written" + ko + "적힌 이름으로 보아 y가 아래를 향하는 x,y 좌표가 아닐 수 있습니다. 좌표를 어떻게 썼는지 고르세요"
	whichTable     = "this text has more than one table; say which to read" + ko + "표가 둘 이상 있습니다. 어느 것을 읽을지 고르세요"
	whichBricks    = "no brackets say where a brick ends, and the shapes leave it open; say how to part them" + ko + "괄호와 모양만으로는 벽돌이 어디서 나뉘는지 알 수 없습니다. 나누는 방법을 고르세요"
	whichZeros     = "one entry is all zeros; say whether it is a brick" + ko + "값이 모두 0인 항목이 있습니다. 벽돌인지 아닌지 고르세요"
	withBricks     = "{0} ({1#brick})" + ko + "{0} (벽돌 {1}개)"
	allLabel       = "all of them" + ko + "모두"
	variablesLabel = "the variables from line {0} on" + ko + "{0}번째 줄부터의 변수들"
	namedLabel     = "{0} at line {1}" + ko + "{1}번째 줄의 {0}"
	tableLabel     = "the table at line {0}" + ko + "{0}번째 줄의 표"
	byShapeLabel   = "a new brick where the shape changes" + ko + "모양이 바뀔 때마다 새 벽돌"
	inFoursLabel   = "four rotations to a brick" + ko + "회전 네 개가 벽돌 하나"
	noDotLabel     = "it stands for no brick" + ko + "벽돌 없음을 뜻함"
	dotLabel       = "it is a brick of one block" + ko + "한 칸짜리 벽돌임"
)

// Remarks on a reading.
const (
	readAs        = "A rotation was read as {0}." + ko + "회전 하나를 {0~으로} 읽었습니다."
	turnedHere    = "Where a brick has one rotation, the others were made by turning it." + ko + "회전이 하나뿐인 벽돌은 그것을 돌려서 나머지 회전을 만들었습니다."
	skippedValues = "Values that give no block were skipped. The first is {1} in line {0}." + ko + "새끼 벽돌을 나타내지 않는 값은 건너뛰었습니다. 그중 첫 값({0}번째 줄): {1}"
)

// What a way of storing cannot hold.
const (
	pivotsLeftOut = "Left out: where the pivot is, in the rotations that have no block on it. They move in these bricks: {0}." + ko + "담지 못한 것: 기준점에 새끼 벽돌이 없는 회전의 위치. {0}번 벽돌이 자리를 옮깁니다."
	turnsLeftOut  = "Left out: rotations 1 to 3 as the table has them. Computed, they differ in these bricks: {0}." + ko + "담지 못한 것: 표에 적힌 1~3번 회전. 계산한 회전은 {0}번 벽돌에서 표와 다릅니다."
)
