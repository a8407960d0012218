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
	aNode        = "a node" + ko + "노드"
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

// Objects, frames and typed structures.
const (
	neverClosed      = "a quote or a bracket is never closed" + ko + "따옴표나 괄호가 닫히지 않았습니다"
	notNextNumber    = "{0} is not the next object's number; {1}" + ko + "{0~은} 다음 객체의 번호가 아닙니다. {1}"
	noSuchObject     = "{0} is no object that @new has made, and no open frame" + ko + "{0~은} @new로 만든 객체도, 열려 있는 프레임도 아닙니다"
	notOnThis        = "@{0} does not work on {1}" + ko + "{1}에는 @{0} 이벤트를 쓸 수 없습니다"
	noOpenFrame      = "@leave has no @enter to end" + ko + "@leave에 짝이 되는 @enter가 없습니다"
	unknownKind      = "there is no view {0}; {1}" + ko + "{0} 그림은 없습니다. {1}"
	unknownSign      = "there is no sign {0}; {1}" + ko + "{0} 기호는 없습니다. {1}"
	declaredTwice    = "{0} was declared before; give this one another name" + ko + "{0} 이름은 이미 선언되었습니다. 다른 이름을 쓰세요"
	notAnEdge        = "{0} is no edge; write A-B or A->B, then any weight, with commas between edges" + ko + "{0~은} 간선이 아닙니다. A-B나 A->B 뒤에 가중치를 쓰고, 간선 사이에는 쉼표를 넣으세요"
	nameFirst        = "@{0} takes a name before its contents, and {1} is none" + ko + "@{0}에는 내용 앞에 이름을 써야 합니다. {1~은} 이름이 아닙니다"
	onlyForwards     = "@list takes links that go forwards, as in 1 -> 2; add one that goes back with @edge" + ko + "@list에는 1 -> 2처럼 앞으로 가는 연결만 씁니다. 뒤로 가는 연결은 @edge로 추가하세요"
	notAGraph        = "{0} has not been declared with @graph, @tree or @list" + ko + "{0~은} @graph, @tree, @list로 선언되지 않았습니다"
	noSuchNode       = "there is no node {0} in {1}" + ko + "{1}에 {0} 노드는 없습니다"
	noParent         = "{0} has no parent: every place above it is null" + ko + "{0}의 부모가 없습니다. 그 위의 자리가 모두 null입니다"
	edgesInTree      = "@tree takes values, level by level; give edges with @edge on the next line" + ko + "@tree에는 값을 레벨 순서로 씁니다. 간선은 다음 줄에 @edge로 쓰세요"
	tooManyAlike     = "at most {0} nodes may have the same value" + ko + "값이 같은 노드는 {0}개까지 가능합니다"
	tooManyObjects   = "a trace may make {0} objects at most" + ko + "객체는 {0}개까지 만들 수 있습니다"
	tooManyInObjects = "all objects together may get {0} cells" + ko + "모든 객체를 합쳐 {0}칸까지 가능합니다"
)

// What stands round a trace.
const (
	secondRun = "the trace of another run starts here; keep only the one that you mean" + ko + "여기서 다른 실행의 트레이스가 시작됩니다. 쓰려는 것 하나만 남기세요"
	afterEnd  = "this event stands after line {0}, where the trace seems to end; keep one run only, or set verbatim if all of it is your program's" + ko +
		"트레이스가 {0}번째 줄에서 끝난 것 같은데 그 뒤에 이벤트가 있습니다. 실행 하나만 남기거나, 모두 프로그램의 출력이라면 verbatim(그대로 읽기)을 켜세요"
)

const (
	crashes      = "The program crashes here." + ko + "프로그램이 여기서 비정상 종료합니다."
	usesOutside  = "{0} is out of range." + ko + "{0~은} 범위를 벗어납니다."
	usesEmpty    = "{0} is empty, but the program takes from it." + ko + "{0~이} 비어 있는데 값을 꺼내려 합니다."
	closing      = "The trace ends here." + ko + "트레이스가 여기서 끝납니다."
	cutInLine    = "The trace is cut off in the middle of its line {0}. The program may have crashed here." + ko + "트레이스가 {0}번째 줄 중간에서 끊겼습니다. 프로그램이 여기서 비정상 종료했을 수 있습니다."
	cutInCalls   = "The trace ends with {0#call} still open. The program crashed or quit here." + ko + "호출 {0}개가 끝나지 않은 채 트레이스가 끝납니다. 프로그램이 여기서 죽었거나 종료했습니다."
	stopsAtLimit = "The trace is at its limit, and ends here. Try a smaller input." + ko + "트레이스가 한도에 이르러 여기서 끝납니다. 더 작은 입력으로 실행해 보세요."
	stopsEarly   = "The trace ends here, before the program does." + ko + "프로그램이 끝나기 전에 트레이스가 여기서 끝납니다."
)
