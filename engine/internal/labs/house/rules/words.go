package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

type phrase = words.Phrase

const ko = words.Ko

var reasons = [...]phrase{
	offGrid:        "no slot is there (flat ones lie at multiples of 5, and walls midway between)" + ko + "그곳에는 자리가 없습니다. 바닥과 천장은 5의 배수, 벽은 그 중간에 놓입니다",
	needsFlatSlot:  "that is a wall's slot, and this piece lies flat" + ko + "그곳은 벽 자리인데 이 블록은 눕혀 놓는 것입니다",
	needsWallSlot:  "that is a flat slot, and this piece stands upright" + ko + "그곳은 바닥이나 천장 자리인데 이 블록은 세워 놓는 것입니다",
	underSea:       "nothing can be built under the sea" + ko + "바다 아래에는 지을 수 없습니다",
	taken:          "a block already stands there" + ko + "이미 블록이 있습니다",
	noConnector:    "no connector for this piece is there" + ko + "이 블록에 맞는 커넥터가 없습니다",
	worldFull:      "the house has reached the limit of 100,000 blocks" + ko + "블록이 한도인 100,000개에 이르렀습니다",
	fullyFurnished: "the house has reached the limit of 100,000 pieces of furniture" + ko + "가구가 한도인 100,000개에 이르렀습니다",
	nothingThere:   "no block stands there" + ko + "그곳에는 블록이 없습니다",
	undamaged:      "the block is not damaged" + ko + "블록이 손상되지 않았습니다",
	Obstructed:     "furniture would overlap a wall or other furniture" + ko + "가구가 벽이나 다른 가구와 겹칩니다",
	noFloor:        "furniture needs a level block under it" + ko + "가구는 평평한 블록 위에 놓아야 합니다",
	noFurniture:    "no furniture stands there" + ko + "그곳에는 가구가 없습니다",
	notDoor:        "that block is not a door" + ko + "그 블록은 문이 아닙니다",
	alreadyOpen:    "the door is open already" + ko + "문이 이미 열려 있습니다",
	alreadyShut:    "the door is closed already" + ko + "문이 이미 닫혀 있습니다",
	TooDear:        "there is not enough plastic or scrap" + ko + "플라스틱이나 고철이 모자랍니다",
	tooWeak:        "it would have too little support" + ko + "지지력이 모자랍니다",
}

// typeLabels lets a sheet give a type in Korean.
var typeLabels = [TypeCount]phrase{
	"floor" + ko + "바닥", "ceiling" + ko + "천장", "wall" + ko + "벽", "door" + ko + "문", "window" + ko + "창문", "furniture" + ko + "가구",
}

const (
	tooManyLines  = "a script may have at most {0} lines" + ko + "스크립트는 {0}줄까지만 됩니다"
	unknownVerb   = "unknown action {0}; {1}" + ko + "알 수 없는 동작입니다: {0}. {1}"
	unknownPiece  = "unknown piece {0}; {1}" + ko + "알 수 없는 블록입니다: {0}. {1}"
	tooShort      = "the line ends too soon; write {0}" + ko + "줄이 중간에 끝납니다. {0} 형식으로 쓰세요"
	tooLong       = "{0} is one word too many; write {1}" + ko + "필요 없는 말이 붙어 있습니다: {0}. {1} 형식으로 쓰세요"
	notCoordinate = "{0} is not a number such as 5 or -2.5; write {1}" + ko + "5, -2.5 같은 숫자가 아닙니다: {0}. {1} 형식으로 쓰세요"
	tooFar        = "{0} is too far out; coordinates stay within ±{1}" + ko + "좌표는 ±{1} 이내여야 합니다: {0}"
	badRot        = "{0} must count presses of R, as in rot=1" + ko + "rot에는 rot=1처럼 R을 누른 횟수를 씁니다: {0}"
	badHP         = "{0} must be from hp=1 to hp={1}" + ko + "hp는 1부터 {1}까지입니다: {0}"
	unknownExtra  = "unknown word {0}; only rot= and hp= may follow the position" + ko + "위치 뒤에는 rot=과 hp=만 올 수 있습니다: {0}"
)

// A catalogue that cannot be read.
const (
	noHeading     = "no row has the headings name and type" + ko + "name과 type 머리글이 있는 행이 없습니다"
	noPieces      = "there is no piece under the headings" + ko + "머리글 아래에 블록이 하나도 없습니다"
	openQuote     = "a quote in this row is never closed" + ko + "이 행의 따옴표가 닫히지 않았습니다"
	tooManyCells  = "this row has {0} cells and the headings {1}; put quotes round a text that holds the separator" + ko + "머리글은 {1}칸인데 이 행은 {0}칸입니다. 구분자가 든 글은 따옴표로 감싸세요"
	tooManyPieces = "a catalogue may have at most {0} pieces" + ko + "카탈로그에는 블록을 {0}개까지 넣을 수 있습니다"
	nameTaken     = "the name {0} is taken" + ko + "이미 쓰인 이름입니다: {0}"
	inColumn      = "in the column {0}, {1}" + ko + "{0} 열: {1}"
	badName       = "{0} is no name; write 1 to {1} characters, without //" + ko + "이름은 // 없이 1~{1}자로 쓰세요: {0}"
	notAllowed    = "{0} is not allowed here; {1}" + ko + "여기에 쓸 수 없는 값입니다: {0}. {1}"
	notInRange    = "{0} is not a whole number from {1} to {2}" + ko + "{1} 이상 {2} 이하의 정수가 아닙니다: {0}"
	badRotation   = "{0} is not a turn about the upright by a multiple of 90, such as 0_90_0" + ko + "회전은 0_90_0처럼 세로축 기준 90도의 배수로 씁니다: {0}"
)

// How a catalogue was read.
const (
	unusedColumns = "Nothing uses these columns, so they were skipped: {0}" + ko + "쓰이지 않는 열은 건너뛰었습니다: {0}"
	columnNumber  = "column {0}" + ko + "{0}번째 열"
	fieldHeadings = "The headings were read as the names of fields: {0}" + ko + "머리글을 필드 이름으로 읽었습니다: {0}"
	typesByNumber = "The types are numbers: 0 floor, 1 ceiling, 2 wall, 3 door, 4 window, 5 tools." + ko + "종류는 번호로 읽었습니다. 0 바닥, 1 천장, 2 벽, 3 문, 4 창문, 5 도구입니다."
)
