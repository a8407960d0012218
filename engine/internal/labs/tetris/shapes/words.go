package shapes

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// The declaration.
const (
	title     = "The shape table" + ko + "벽돌 모양 표"
	summary   = "Tetris's bricks as numbers, eight ways to store them, and a place to draw your own." + ko + "테트리스 벽돌을 숫자로 보고, 여덟 가지 저장 방법을 비교하고, 직접 그려 봅니다."
	eventName = "whole brick" + ko + "완성된 벽돌"
	playLabel = "Draw bricks" + ko + "벽돌 그리기"

	brickLabel   = "Brick" + ko + "벽돌 번호"
	brickHelp    = "The brick on show, from 0." + ko + "보여 줄 벽돌의 번호입니다. 0부터 셉니다."
	rotLabel     = "Rotation" + ko + "회전 번호"
	rotHelp      = "The rotation that the run starts and ends with." + ko + "처음과 끝에 보여 줄 회전 번호입니다."
	reprLabel    = "Stored as" + ko + "저장 방법"
	reprHelp     = "How the table is stored. What you watch is decoded from those bytes." + ko + "표를 저장하는 방법입니다. 재생되는 그림은 그 바이트를 풀어서 그립니다."
	inputLabel   = "Your table" + ko + "내 모양 표"
	inputHelp    = "A table of points, matrices, strings or masks, alone or in its program. With none, it is the textbook's." + ko + "좌표, 행렬, 문자열, 비트 마스크로 된 표입니다. 프로그램을 통째로 넣어도 됩니다. 비워 두면 교재의 표를 씁니다."
	togetherHelp = "Whether the other three rotations follow the one that is drawn." + ko + "한 회전을 그리면 나머지 세 회전도 따라 바뀔지 정합니다."
	noSuchBrick  = "there is no brick {0}; this table's last is {1}" + ko + "{0}번 벽돌은 없습니다. 이 표의 마지막 벽돌은 {1}번입니다"

	tableTitle    = "Bricks as numbers" + ko + "숫자로 된 벽돌"
	tableSummary  = "Point at a number to light its block, and step through PrintBrick." + ko + "숫자를 가리키면 그 새끼 벽돌에 불이 들어옵니다. PrintBrick도 한 칸씩 따라가 봅니다."
	nibbleTitle   = "The whole table in 112 bytes" + ko + "112바이트에 담은 표"
	nibbleSummary = "An offset is so small that x and y fit in one byte." + ko + "상대 좌표가 작아서 x와 y가 한 바이트에 들어갑니다."
	bitmapTitle   = "Bitmaps" + ko + "비트맵으로 저장하기"
	bitmapSummary = "Easy to read in the source, and twice the size." + ko + "소스에서 알아보기 쉽지만 크기는 두 배입니다."
	wobbleTitle   = "Why computed turns wobble" + ko + "회전을 계산하면 흔들리는 이유"
	wobbleSummary = "Press play: turned about its pivot, even the square moves." + ko + "재생해 보세요. 기준점을 중심으로 돌리면 정사각형도 자리를 옮깁니다."
	ownTitle      = "Draw your own" + ko + "직접 그리기"
	ownSummary    = "Draw bricks, take them away as code, and play them." + ko + "벽돌을 그려서 코드로 가져가고 게임도 해 봅니다."
)

// The ways to store a table.
const (
	nibbleName   = "nibbles" + ko + "4비트씩"
	countedName  = "with counts" + ko + "회전 수와 함께"
	noPivotName  = "no pivot" + ko + "기준점 생략"
	bitmapName   = "bitmaps" + ko + "비트맵"
	computedName = "computed turns" + ko + "회전 계산"

	intNote        = "Each coordinate is an int of four bytes." + ko + "좌표 하나가 4바이트 int입니다."
	shortNote      = "Each coordinate is a short of two bytes." + ko + "좌표 하나가 2바이트 short입니다."
	charNote       = "Each coordinate is one signed byte." + ko + "좌표 하나가 부호 있는 1바이트입니다."
	nibbleNote     = "One byte holds x in its high half and y in its low." + ko + "한 바이트의 상위 4비트가 x, 하위 4비트가 y입니다."
	countedNote    = "A count skips repeated rotations, but their room stays." + ko + "회전 수를 두어 반복을 건너뛰지만 그 자리는 그대로 남습니다."
	noPivotNote    = "Block 0 is always the pivot, (0, 0), so it is not stored." + ko + "0번 새끼 벽돌은 늘 기준점 (0, 0)이라 저장하지 않습니다."
	bitmapNote     = "{0} ints say which tiles are filled." + ko + "int {0}개가 어느 칸이 찼는지 나타냅니다."
	computedNote   = "Only rotation 0 is stored; a turn makes (x, y) into (y, −x)." + ko + "0번 회전만 저장하고, 돌 때마다 (x, y)를 (y, −x)로 바꿉니다."
	sizeOfRepr     = "{0}: {1#byte}" + ko + "{0}: {1}바이트"
	rotationCounts = "distinct rotations: {0}" + ko + "서로 다른 회전 수: {0}"
)

// Names in the picture and its panels.
const (
	pivotName      = "pivot" + ko + "기준점"
	litName        = "this block" + ko + "지금 보는 칸"
	writtenName    = "table differs" + ko + "표와 다름"
	storedName     = "as stored" + ko + "저장되는 자리"
	wrongTurnName  = "no counter-clockwise turn" + ko + "반시계 90도 회전 아님"
	bytesName      = "bytes, in hex" + ko + "바이트(16진수)"
	notStored      = "not stored" + ko + "저장 안 함"
	tableGroup     = "The whole table" + ko + "표 전체"
	bytesGroup     = "This brick's bytes" + ko + "이 벽돌의 바이트"
	codeGroup      = "As code" + ko + "코드로 가져가기"
	languageLabel  = "Language" + ko + "언어"
	sourceLabel    = "The table and its decoder" + ko + "표와 읽는 함수"
	playTheseLabel = "Play these bricks" + ko + "이 벽돌로 게임하기"
	turnLabel      = "Turn" + ko + "회전"
	nextBrickLabel = "Next brick" + ko + "다음 벽돌"
	leftLabel      = "Left" + ko + "왼쪽"
	rightLabel     = "Right" + ko + "오른쪽"
	upLabel        = "Up" + ko + "위"
	downLabel      = "Down" + ko + "아래"
	toggleLabel    = "Put or take a block" + ko + "새끼 벽돌 놓기, 빼기"
	addLabel       = "Add brick" + ko + "벽돌 추가"
	removeLabel    = "Delete" + ko + "삭제"
	togetherLabel  = "All rotations" + ko + "모든 회전에"
	browseHelp     = "Choose a small brick to see it large, and point at a number to light its block. `R` turns, and `N` goes to the next brick." + ko + "작은 벽돌을 고르면 크게 보이고, 숫자를 가리키면 그 칸에 불이 들어옵니다. `R` 회전, `N` 다음 벽돌."
	drawHelp       = "Tap a tile of the large grid, or use the arrows and `Space`. `R` turns, and `N` goes to the next brick." + ko + "큰 모눈의 칸을 탭하거나 방향키와 `Space`를 쓰세요. `R` 회전, `N` 다음 벽돌."
)

// The narration.
const (
	starts          = "PrintBrick will put a tile at each of the four offsets in {0}." + ko + "PrintBrick이 {0}의 상대 좌표 네 곳에 타일을 찍습니다."
	prints          = "Block {0} has the offset {1}, so its tile goes that far from the pivot." + ko + "{0}번 새끼 벽돌은 기준점에서 {1}만큼 떨어진 곳에 찍힙니다."
	turns           = "The same loop prints EMPTY to rub the brick out, and rot becomes {0}." + ko + "같은 루프로 EMPTY를 찍어 벽돌을 지운 뒤 {0}번 회전으로 넘어갑니다."
	whole           = "This is brick {0} in rotation {1}." + ko + "{0}번 벽돌의 {1}번 회전입니다."
	wobblesComputed = "Turned about its pivot, the brick is not where the table has it (dashed): it wobbles." + ko + "기준점을 중심으로 돌리면 표에 적힌 자리(점선)와 달라져 벽돌이 흔들립니다."
	movedByStoring  = "This way of storing cannot hold the rotation where the table has it (dashed)." + ko + "이 저장 방법으로는 표에 적힌 자리(점선)를 그대로 담을 수 없습니다."
	notQuarterTurn  = "Brick {0}: rotation {1} is not a counter-clockwise quarter turn of rotation {2}." + ko + "{0}번 벽돌의 {1}번 회전은 {2}번 회전을 반시계 방향으로 90도 돌린 모양이 아닙니다."
	drawHint        = "Tap a tile to put a block there or take it off. A brick has one to four." + ko + "칸을 누르면 새끼 벽돌을 놓거나 뺍니다. 한 개부터 네 개까지 놓을 수 있습니다."
	drawnNotStored  = "This way of storing cannot hold the rotation as it is drawn, and would put it on the dashes." + ko + "이 저장 방법으로는 그린 대로 담을 수 없어 점선 자리로 옮겨집니다."
	fifthBlock      = "This rotation has four blocks already. Take one off first." + ko + "새끼 벽돌이 이미 네 개입니다. 먼저 하나를 빼세요."
	lastBlock       = "A rotation needs one block. Put another first." + ko + "새끼 벽돌이 적어도 하나는 있어야 합니다. 먼저 하나를 더 놓으세요."
	outsideBox      = "With a block there, the rotation would not fit in 4×4 tiles." + ko + "그 칸에 놓으면 벽돌이 4×4 칸을 벗어납니다."
)

// The parts.
const (
	tablePartName      = "The whole table" + ko + "전체 표"
	brickPartName      = "One brick round its pivot" + ko + "벽돌 하나와 기준점"
	bytesPartName      = "Its bytes" + ko + "저장된 바이트"
	bricksPartName     = "The bricks, numbered" + ko + "벽돌과 번호"
	rotationsPartName  = "Four rotations" + ko + "회전 모양 넷"
	offsetsPartName    = "Its offsets" + ko + "상대 좌표"
	subscriptsPartName = "What the subscripts choose" + ko + "첨자의 의미"
	sizesPartName      = "Sizes, compared" + ko + "저장 크기 비교"

	blockLabel  = "Block" + ko + "새끼 벽돌"
	blockHelp   = "The third subscript, for the parts subscripts and sizes." + ko + "subscripts와 sizes 부분이 보여 줄 세 번째 첨자입니다."
	memberLabel = "Member" + ko + "멤버"
	memberHelp  = "The member that the part subscripts reads." + ko + "subscripts 부분이 읽을 멤버입니다."

	subscriptsSentence = "In rotation {1} of brick {0}, block {2} lies at {3} from the pivot. Its {4} is {5}." + ko + "{0}번 벽돌의 {1}번 회전 모양에서 {2}번 새끼 벽돌은 기준점으로부터 {3}에 있습니다. {4} 값은 {5}입니다."
	sizesSentence      = "Each row is the one offset {0}, in hex. The table holds {1} offsets." + ko + "각 줄은 좌표 {0} 하나를 16진수로 적은 것입니다. 표에는 좌표가 {1}개 있습니다."
	distinctSentence   = "The four rotations of brick {0} make {1#shape}." + ko + "{0}번 벽돌을 네 번 돌리면 모양은 {1}가지가 나옵니다."
)

var subscriptNames = [4]words.Phrase{"brick" + ko + "벽돌", "rot" + ko + "회전", "block" + ko + "새끼 벽돌", "member" + ko + "멤버"}
