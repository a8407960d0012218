package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// What a line may lack.
const (
	aName        = "a name" + ko + "이름"
	aValue       = "a value" + ko + "값"
	aLength      = "the length" + ko + "길이"
	aRowCount    = "the number of rows" + ko + "행 수"
	aColumnCount = "the number of columns" + ko + "열 수"
	aRow         = "the row" + ko + "행 번호"
	aColumn      = "the column" + ko + "열 번호"
	anIndex      = "the index" + ko + "인덱스"
	aLineNumber  = "the line number" + ko + "줄 번호"
	aVersion     = "the version" + ko + "버전"
)

const (
	lacks           = "this event lacks {0}" + ko + "이 이벤트에 {0~이} 빠졌습니다"
	notCount        = "{0} must be a whole number from 0, not {1}" + ko + "{0} 자리에는 0 이상의 정수가 와야 합니다: {1}"
	leftOver        = "{0} is left over at the end of this event" + ko + "이벤트 끝에 필요 없는 내용이 있습니다: {0}"
	openQuote       = "a quote is never closed" + ko + "따옴표가 닫히지 않았습니다"
	unknownEvent    = "there is no event {0}; {1}" + ko + "{0} 이벤트는 없습니다. {1}"
	unknownMark     = "there is no mark {0}; {1}" + ko + "{0} 표시는 없습니다. {1}"
	unknownName     = "{0} has not been declared; {1}" + ko + "{0~은} 선언되지 않았습니다. {1}"
	nothingDeclared = "{0} has not been declared; if the console dropped its first lines, send the output to a file" + ko +
		"{0} 이름은 선언되지 않았습니다. 콘솔에서 앞부분이 잘렸다면 출력을 파일로 저장하세요"
	otherKind     = "{0} was declared with @{1} before; give this one another name" + ko + "{0} 이름은 이미 @{1} 이벤트로 선언되었습니다. 다른 이름을 쓰세요"
	wrongKind     = "@{0} does not work on {1}, which was declared with @{2}" + ko + "@{2} 이벤트로 선언한 {1}에는 @{0} 이벤트를 쓸 수 없습니다"
	outside       = "{0} {1} is outside {2}, which has {3}, counted from 0" + ko + "{0} {1}번은 {2}의 범위를 벗어납니다. 크기는 {3}, 번호는 0부터입니다"
	isEmpty       = "{0} is empty here" + ko + "이 시점에 {0~은} 비어 있습니다"
	noOpenCall    = "@return has no @call to end" + ko + "@return에 짝이 되는 @call이 없습니다"
	newerTrace    = "this trace is of a newer format than {0}; update Stepgrid" + ko + "형식 {0}보다 새로운 트레이스입니다. Stepgrid를 업데이트하세요"
	tooManyEvents = "a trace may have {0} events at most; run the program on a smaller input" + ko + "이벤트는 {0}개까지 가능합니다. 더 작은 입력으로 실행하세요"
	tooManyNames  = "a trace may declare {0} names at most" + ko + "이름은 {0}개까지 선언할 수 있습니다"
	tooManyCells  = "{0} uses {1}×{2} cells, and all tables together may use {3}" + ko + "{0}에서 {1}×{2}칸을 쓰는데, 모든 표를 합쳐 {3}칸까지 가능합니다"
	tooManyFills  = "{0} is filled or shifted too often: a trace may set or move {1} cells in that way" + ko + "{0} 표를 너무 자주 채우거나 옮깁니다. 그런 칸은 모두 합쳐 {1}개까지 가능합니다"
)

// What stands round a trace.
const (
	secondRun = "the trace of another run starts here; keep only the one that you mean" + ko + "여기서 다른 실행의 트레이스가 시작됩니다. 쓰려는 것 하나만 남기세요"
	afterEnd  = "this event stands after line {0}, where the trace seems to end; keep one run only, or set verbatim if all of it is your program's" + ko +
		"트레이스가 {0}번째 줄에서 끝난 것 같은데 그 뒤에 이벤트가 있습니다. 실행 하나만 남기거나, 모두 프로그램의 출력이라면 verbatim(그대로 읽기)을 켜세요"
)

const (
	opening     = "The program is about to run. Its trace has {0#step}." + ko + "프로그램을 실행하기 직전입니다. 트레이스는 모두 {0}단계입니다."
	noEvents    = "There is nothing to draw: no line of this text starts with an event, such as @array." + ko + "그릴 것이 없습니다. @array 같은 이벤트로 시작하는 줄이 없습니다."
	crashes     = "The program crashes here." + ko + "프로그램이 여기서 비정상 종료합니다."
	usesOutside = "{0} is out of range." + ko + "{0~은} 범위를 벗어납니다."
	usesEmpty   = "{0} is empty, but the program takes from it." + ko + "{0~이} 비어 있는데 값을 꺼내려 합니다."
	closing     = "The trace ends here." + ko + "트레이스가 여기서 끝납니다."
	cutInLine   = "The trace is cut off in the middle of its line {0}. The program may have crashed here." + ko + "트레이스가 {0}번째 줄 중간에서 끊겼습니다. 프로그램이 여기서 비정상 종료했을 수 있습니다."
	cutInCalls  = "The trace ends with {0#call} still open. The program crashed or quit here." + ko + "호출 {0}개가 끝나지 않은 채 트레이스가 끝납니다. 프로그램이 여기서 죽었거나 종료했습니다."
	reads       = "Reads {0}." + ko + "{0~을} 읽습니다."
	writes      = "Writes {0}." + ko + "{0~을} 씁니다."
	andMore     = "{0} and {1} more" + ko + "{0} 외 {1}개"
	fills       = "Fills {0} with {1}." + ko + "{0} 전체를 {1~으로} 채웁니다."
	pushes      = "Pushes {1} onto {0}." + ko + "{0}에 {1~을} 넣습니다."
	pops        = "Takes {1} from {0}." + ko + "{0}에서 {1~을} 꺼냅니다."
	inserts     = "Inserts {1} as {0}." + ko + "{0} 자리에 {1~을} 끼워 넣습니다."
	erases      = "Erases {0} = {1}." + ko + "{0} = {1~을} 지웁니다."
	moreChanges = "Makes {0#more change}." + ko + "그 밖에 {0}가지를 더 바꿉니다."
	printsLines = "Prints {0} and {1#more line}." + ko + "{0} 외 {1}줄을 출력합니다."
	unmarks     = "Takes the mark off {0}." + ko + "{0}의 표시를 지웁니다."
	marksNoted  = "Marks {0}." + ko + "{0}에 표시를 합니다."
	marksGood   = "Marks {0} as good." + ko + "{0~을} 성공으로 표시합니다."
	marksBad    = "Marks {0} as bad." + ko + "{0~을} 실패로 표시합니다."
	calls       = "Calls {0}." + ko + "{0~을} 호출합니다."
	returns     = "{0} returns {1}." + ko + "{0~이} {1~을} 반환합니다."
	remembers   = "{0} returns {1} at once, as it did before." + ko + "{0~이} 전에 구한 {1~을} 바로 반환합니다."
	ends        = "{0} returns." + ko + "{0~이} 끝납니다."
	prints      = "Prints {0}." + ko + "{0~을} 출력합니다."
	redeclares  = "{0} starts afresh." + ko + "{0~을} 새로 선언합니다."
	askWrite    = "What is written to {0} next?" + ko + "다음에 {0}에 쓸 값은?"
	askPush     = "What is pushed onto {0} next?" + ko + "다음에 {0}에 넣을 값은?"
	askReturn   = "What does {0} return?" + ko + "{0}의 반환값은?"
)
