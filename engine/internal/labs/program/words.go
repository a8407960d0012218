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

	sourceTooLong words.Phrase = "the code is longer than the limit of 1 MiB" + ko + "코드가 한도인 1 MiB보다 깁니다"
	readAsC       words.Phrase = "The code is not valid C++, so it is read as C." + ko + "C++로는 맞지 않는 코드라서 C로 읽었습니다."
	mistakeBehind              = "Something went wrong at step {0}." + ko + "{0}단계에서 문제가 있었습니다."
	warnedOf                   = "Line {0}: {1}" + ko + "{0}번째 줄: {1}"
	mistakeAhead               = "Something will go wrong at step {0}." + ko + "{0}단계에서 문제가 생깁니다."

	quicksortTitle   = "Quicksort" + ko + "퀵 정렬"
	quicksortSummary = "Bars change places within the range that is being sorted." + ko + "정렬 중인 구간 안에서 막대가 자리를 바꿉니다."
	dijkstraTitle    = "Dijkstra" + ko + "다익스트라"
	dijkstraSummary  = "The graph with its distances, and the priority queue as a tree." + ko + "거리가 적힌 그래프와 트리로 그린 우선순위 큐입니다."
	tomatoTitle      = "Ripening tomatoes" + ko + "토마토"
	tomatoSummary    = "Breadth-first search on a grid, with the cells that wait in its queue." + ko + "격자 위의 너비 우선 탐색과 큐에서 기다리는 칸입니다."
	unionFindTitle   = "Union-find" + ko + "유니온 파인드"
	unionFindSummary = "An array of parents as a forest, whose paths get shorter." + ko + "부모 배열을 포레스트로 그립니다. 경로가 압축되는 모습이 보입니다."
	treeTitle        = "Binary search tree" + ko + "이진 탐색 트리"
	treeSummary      = "Nodes that point to each other become a tree." + ko + "서로를 가리키는 노드가 트리가 됩니다."
	lcsTitle         = "Common subsequence" + ko + "최장 공통 부분 수열"
	lcsSummary       = "A table whose rows and columns are labelled by two strings." + ko + "두 문자열이 행과 열의 이름표가 되는 표입니다."
	fibonacciTitle   = "Memoised recursion" + ko + "메모이제이션"
	fibonacciSummary = "The call tree shows which answers come from the memo." + ko + "호출 트리에서 어떤 답이 메모에서 나왔는지 보입니다."
	listTitle        = "Reversing a list, in C" + ko + "C로 연결 리스트 뒤집기"
	listSummary      = "Three pointers move along, and each link turns round." + ko + "포인터 세 개가 나아가며 연결을 하나씩 뒤집습니다."
	bracketsTitle    = "A mistake to find" + ko + "실수 찾기"
	bracketsSummary  = "A judge's function looks at the top of a stack before it asks whether there is one." + ko + "solution 함수가 스택이 비었는지 확인하기 전에 top()을 봅니다."
)
