package program

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	title     = "Your program" + ko + "내 프로그램"
	summary   = "Paste C or C++ and its input: it runs here, and draws itself" + ko + "C나 C++ 코드와 입력을 붙여 넣으면 여기서 실행되며 그림이 됩니다"
	eventName = "new line, warning or output" + ko + "새 줄, 경고, 출력"

	sourceLabel   = "Code" + ko + "코드"
	sourceHelp    = "C or C++, as you would submit it: with main, a function solution, or a class Solution." + ko + "제출하는 그대로의 C 또는 C++ 코드입니다. main, solution 함수, Solution 클래스 모두 됩니다."
	inputLabel    = "Input" + ko + "입력"
	inputHelp     = "Standard input. For a function solution, its arguments, as in [1, 2, 3]." + ko + "표준 입력입니다. solution 함수라면 [1, 2, 3]처럼 인수를 적습니다."
	languageLabel = "Language" + ko + "언어"
	languageHelp  = "The language that the code is read as." + ko + "코드를 어떤 언어로 읽을지 정합니다."
	seedLabel     = "Seed" + ko + "시드"
	seedHelp      = "Decides what time() and random_device give." + ko + "time()과 random_device가 돌려줄 값을 정합니다."
	keysLabel     = "Keys" + ko + "키 입력"
	keysHelp      = "For a console program: names such as Enter or Left, single characters, and waits such as 250ms. Playing writes them." + ko + "콘솔 프로그램에 줄 키입니다. Enter나 Left 같은 이름, 글자 하나, 250ms 같은 대기 시간을 적습니다. 직접 플레이하면 여기에 기록됩니다."
	secondsLabel  = "Seconds" + ko + "실행 시간(초)"
	secondsHelp   = "How long a console program goes on after the last key or wait." + ko + "콘솔 프로그램이 마지막 키나 대기 시간 뒤에 더 실행되는 시간입니다."

	sourceTooLong words.Phrase = "the code is longer than the limit of 1 MiB" + ko + "코드가 한도인 1 MiB보다 깁니다"
	readAsC       words.Phrase = "The code is not valid C++, so it is read as C." + ko + "C++로는 맞지 않는 코드라서 C로 읽었습니다."
	mistakeBehind              = "Something went wrong at step {0}." + ko + "{0}단계에서 문제가 있었습니다."
	warnedOf                   = "Line {0}: {1}" + ko + "{0}번째 줄: {1}"
	mistakeAhead               = "Something will go wrong at step {0}." + ko + "{0}단계에서 문제가 생깁니다."

	quicksortTitle       = "Quicksort" + ko + "퀵 정렬"
	quicksortSummary     = "Bars change places within the range that is being sorted." + ko + "정렬 중인 구간 안에서 막대가 자리를 바꿉니다."
	dijkstraTitle        = "Dijkstra" + ko + "다익스트라"
	dijkstraSummary      = "The graph with its distances, and the priority queue as a tree." + ko + "거리가 적힌 그래프와 트리로 그린 우선순위 큐입니다."
	tomatoTitle          = "Ripening tomatoes" + ko + "토마토"
	tomatoSummary        = "Breadth-first search on a grid, with the cells that wait in its queue." + ko + "격자 위의 너비 우선 탐색과 큐에서 기다리는 칸입니다."
	unionFindTitle       = "Union-find" + ko + "유니온 파인드"
	unionFindSummary     = "An array of parents as a forest, whose paths get shorter." + ko + "부모 배열을 포레스트로 그립니다. 경로가 압축되는 모습이 보입니다."
	treeTitle            = "Binary search tree" + ko + "이진 탐색 트리"
	treeSummary          = "Nodes that point to each other become a tree." + ko + "서로를 가리키는 노드가 트리가 됩니다."
	lcsTitle             = "Common subsequence" + ko + "최장 공통 부분 수열"
	lcsSummary           = "A table whose rows and columns are labelled by two strings." + ko + "두 문자열이 행과 열의 이름표가 되는 표입니다."
	fibonacciTitle       = "Memoised recursion" + ko + "메모이제이션"
	fibonacciSummary     = "The call tree shows which answers come from the memo." + ko + "호출 트리에서 어떤 답이 메모에서 나왔는지 보입니다."
	listTitle            = "Reversing a list, in C" + ko + "C로 연결 리스트 뒤집기"
	listSummary          = "Three pointers move along, and each link turns round." + ko + "포인터 세 개가 나아가며 연결을 하나씩 뒤집습니다."
	consoleMazeTitle     = "A maze in a Windows console" + ko + "Windows 콘솔의 미로"
	consoleMazeSummary   = "It draws 625 tiles again and again. Pause it, and click one to see the statement that printed it." + ko + "625칸을 쉬지 않고 다시 그립니다. 멈추고 한 칸을 누르면 그 칸을 출력한 문장이 나옵니다."
	consoleTetrisTitle   = "Falling blocks in a Windows console" + ko + "Windows 콘솔의 블록 게임"
	consoleTetrisSummary = "Play it with the arrows and Space, then rewind and see the well behind the screen." + ko + "방향키와 스페이스로 해 보고, 되감아서 화면 뒤의 배열을 살펴보세요."
	bracketsTitle        = "A mistake to find" + ko + "실수 찾기"
	bracketsSummary      = "A judge's function looks at the top of a stack before it asks whether there is one." + ko + "solution 함수가 스택이 비었는지 확인하기 전에 top()을 봅니다."
)

// Of a console program.
const (
	playLabel       = "Play it" + ko + "직접 하기"
	consoleName     = "Console" + ko + "콘솔"
	restartLabel    = "New game" + ko + "새 게임"
	typingLabel     = "Type" + ko + "입력"
	keyboardLabel   = "Other keys" + ko + "다른 키"
	rightClickLabel = "Switch between left and right clicks" + ko + "왼쪽 클릭과 오른쪽 클릭 바꾸기"
	timeName        = "time" + ko + "시간"
	gameHelp        = "While you play, the keys are the program's. A click on the screen pauses, and `Tab` leaves it. Paused, a click on a character goes to the statement that printed it." +
		ko + "플레이하는 동안 키는 프로그램이 받습니다. 화면을 클릭하면 멈추고, `Tab`을 누르면 화면에서 벗어납니다. 멈춘 상태에서 글자를 클릭하면 그 글자를 출력한 문장으로 갑니다."

	wideShapes   = "■ takes two cells" + ko + "■를 두 칸으로"
	narrowShapes = "■ takes one cell" + ko + "■를 한 칸으로"
	wideLines    = "─ takes two cells" + ko + "─를 두 칸으로"
	narrowLines  = "─ takes one cell" + ko + "─를 한 칸으로"

	notAWidth    words.Phrase = "console does not take the word {0}; {1}" + ko + "console에는 {0~을} 쓸 수 없습니다. {1}"
	seconds      words.Phrase = "{0} s" + ko + "{0}초"
	startGame    words.Phrase = "Start" + ko + "시작"
	goOn         words.Phrase = "Go on" + ko + "이어 하기"
	takeOver     words.Phrase = "Play from here" + ko + "여기서부터 하기"
	isRunning    words.Phrase = "The program is running. Pause it to see its line and its variables." + ko + "프로그램이 실행 중입니다. 멈추면 현재 줄과 변수가 보입니다."
	typeALine    words.Phrase = "Type, and then press Enter." + ko + "입력한 뒤 Enter를 누르세요."
	waitsForLine words.Phrase = "The program waits for a line to be typed." + ko + "프로그램이 한 줄이 입력되기를 기다립니다."
	waitsForKey  words.Phrase = "The program waits for a key." + ko + "프로그램이 키 입력을 기다립니다."
	showsFrame   words.Phrase = "Frame {0}." + ko + "{0}번째 화면입니다."
	sleeps       words.Phrase = "The program sleeps for {0} ms." + ko + "프로그램이 {0}ms 동안 쉽니다."
	clickALetter words.Phrase = "Click a character to see the statement that printed it." + ko + "글자를 누르면 그 글자를 출력한 문장으로 갑니다."
)
