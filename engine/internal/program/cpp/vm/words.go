package vm

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// In most of these, {0} is the code at fault.

// Warnings.
const (
	readsEmpty        words.Phrase = "{0} reads from an empty vector, and gets 0." + ko + "{0}: 빈 vector를 읽어서 0을 얻습니다."
	readsOutside      words.Phrase = "{0} reads at index {1}, outside an array of {2#cell}, and gets 0." + ko + "{0}: {2}칸짜리 배열 밖인 인덱스 {1~을} 읽어서 0을 얻습니다."
	writesZeroOutside words.Phrase = "{0} writes 0 at index {1}, outside an array of {2#cell}, which is left out." + ko + "{0}: {2}칸짜리 배열 밖인 인덱스 {1}에 0을 써서 건너뜁니다."
	readsEnd          words.Phrase = "{0} reads end(), which is no element, and gets 0." + ko + "{0}: 원소가 아닌 end()를 읽어서 0을 얻습니다."
	readsUnset        words.Phrase = "{0} has never been given a value, so it is read as 0." + ko + "{0}에 값을 넣은 적이 없어서 0으로 읽습니다."
	overflows         words.Phrase = "{0} overflows: {1} {2} {3} does not fit in {4}, and wraps round to {5}." + ko + "{0}에서 오버플로가 납니다. {1} {2} {3}의 결과가 {4} 범위를 넘어 {5~이} 됩니다."
	wideOverflow      words.Phrase = "{0} overflows __int128, and wraps round." + ko + "{0}에서 __int128 범위를 넘는 오버플로가 납니다."
	shiftsTooFar      words.Phrase = "{0} shifts by {1}, but the number has {2} bits, so it is shifted by {3}." + ko + "{0}: {2}비트짜리 수를 {1}칸 밀 수 없어서 {3}칸만 밉니다."
	doesNotFit        words.Phrase = "In {0}, {1} does not fit in {2}, and becomes {3}." + ko + "{0}: {1~이} {2} 범위를 넘어 {3~이} 됩니다."
	lacksZero         words.Phrase = "{0} reads a text that has no final zero, so it stops where the array ends." + ko + "{0}: 널 문자로 끝나지 않는 문자열이라 배열의 끝에서 멈춥니다."
	returnsNothing    words.Phrase = "{1} ends without a return, so its result is taken as 0." + ko + "{1} 함수가 return 없이 끝나서 결과를 0으로 칩니다."
	wrongWidth        words.Phrase = "In {0}, {1} is for {2}, but is given {3}." + ko + "{0}: {1} 서식은 {2}용인데 {3} 값을 주었습니다."
)

// Errors.
const (
	writesOutside     words.Phrase = "{0} writes at index {1}, outside an array of {2#cell}." + ko + "{0}: {2}칸짜리 배열 밖인 인덱스 {1}에 씁니다."
	runsAway          words.Phrase = "{0} runs far outside an array of {1#cell}. A comparison must be false for equal values: use < and not <=." + ko + "{0}: {1}칸짜리 배열을 한참 벗어납니다. 비교 함수는 같은 값에 거짓이어야 하므로 <= 대신 <를 쓰세요."
	writesLiteral     words.Phrase = "{0} writes to a string literal, which cannot be changed." + ko + "{0}: 바꿀 수 없는 문자열 리터럴에 씁니다."
	usesNull          words.Phrase = "{0} follows a null pointer." + ko + "{0}: 널 포인터를 따라갑니다."
	usesEmpty         words.Phrase = "{0} reaches for what is not there: the container is empty, or the pointer is null." + ko + "{0}: 컨테이너가 비어 있거나 포인터가 널이라서 가리키는 것이 없습니다."
	usesWild          words.Phrase = "{0} follows a pointer that points to nothing." + ko + "{0}: 아무것도 가리키지 않는 포인터를 따라갑니다."
	usesEnded         words.Phrase = "{0} uses a local variable whose block has ended." + ko + "{0}: 블록이 끝나 사라진 지역 변수를 씁니다."
	usesDeleted       words.Phrase = "{0} uses memory that has been freed." + ko + "{0}: 이미 해제한 메모리를 씁니다."
	usesDeadIterator  words.Phrase = "{0} uses a dead iterator or reference: its element has been erased, or has moved as the container grew." + ko + "{0}: 무효가 된 반복자나 참조를 씁니다. 그 원소가 지워졌거나 컨테이너가 커지면서 옮겨졌습니다."
	freesTwice        words.Phrase = "{0} frees memory that has been freed already." + ko + "{0}: 이미 해제한 메모리를 또 해제합니다."
	freesOther        words.Phrase = "{0} frees something that new or malloc did not give." + ko + "{0}: new나 malloc으로 받지 않은 것을 해제합니다."
	dividesByZero     words.Phrase = "{0} divides {1} by zero." + ko + "{0}: {1~을} 0으로 나눕니다."
	quotientOverflows words.Phrase = "{0} divides {1} by -1, and the result does not fit." + ko + "{0}: {1~을} -1로 나눈 결과가 범위를 넘습니다."
	negativeSize      words.Phrase = "{0} asks for a negative size, {1} bytes." + ko + "{0}: 음수 크기({1}바이트)를 요청합니다."
	callsNothing      words.Phrase = "{0} calls a function that is not there." + ko + "{0}: 존재하지 않는 함수를 호출합니다."
	lacksResult       words.Phrase = "{0} ends without a return, but its result is used." + ko + "{0~이} return 없이 끝났는데 그 결과를 씁니다."
	isUncaught        words.Phrase = "{0} throws {1}, and nothing catches it." + ko + "{0}에서 던진 {1} 예외를 아무도 받지 않습니다."
	rethrowsNothing   words.Phrase = "{0} has no exception to throw again." + ko + "{0}: 다시 던질 예외가 없습니다."
	lacksArgument     words.Phrase = "In {0}, there is no argument for {1}." + ko + "{0}: {1} 서식에 맞는 인수가 없습니다."
	wrongArgument     words.Phrase = "In {0}, {1} needs {2}, but is given {3}." + ko + "{0}: {1} 서식에는 {2} 값이 필요한데 {3} 값을 주었습니다."
	needsAddress      words.Phrase = "In {0}, {1} needs an address; put & before the variable." + ko + "{0}: {1} 서식에는 주소가 필요합니다. 변수 앞에 &를 붙이세요."
	unknownFormat     words.Phrase = "In {0}, the format {1} is not supported here." + ko + "{0}: {1} 서식은 여기서 지원하지 않습니다."
	mixesBuffers      words.Phrase = "After sync_with_stdio(false), {0} mixes cin or cout with C's functions. A compiled program would lose input or print in another order." + ko + "{0}: sync_with_stdio(false) 뒤에 cin이나 cout을 C 입출력 함수와 섞어 씁니다. 컴파일한 프로그램에서는 입력이 사라지거나 출력 순서가 달라집니다."
	streamThrows      words.Phrase = "{0} cannot read what it wants, so cin throws, and nothing catches that." + ko + "{0}: 읽기에 실패해서 cin이 던진 예외를 아무도 받지 않습니다."
	catchesStream     words.Phrase = "{0} is supported here only for cin, in a program that has no try." + ko + "{0}: try가 없는 프로그램의 cin에서만 지원합니다."
	usesClosedFile    words.Phrase = "{0} uses a file that is not open." + ko + "{0}: 열려 있지 않은 파일을 씁니다."
)

const usesEnd = 1

// libraryErrors are numbered as the library's _mistake is.
var libraryErrors = [...]words.Phrase{
	"{0} takes from a container that is empty." + ko + "{0}: 비어 있는 컨테이너에서 꺼내려고 합니다.",
	"{0} uses an iterator that points to no element, such as end()." + ko + "{0}: end()처럼 원소를 가리키지 않는 반복자를 씁니다.",
	"The assert on this line fails: its condition is false." + ko + "이 줄의 assert 조건이 거짓입니다.",
	"{0} stops the program." + ko + "{0}: 프로그램을 강제로 끝냅니다.",
	"{0} is given an iterator of another container, or a dead one." + ko + "{0}: 다른 컨테이너의 반복자나 무효가 된 반복자를 주었습니다.",
	"{0} has a regular expression with a lookahead or a class such as [:alpha:], which is not supported here." + ko + "{0}: 정규식의 전방 탐색과 [:alpha:] 같은 문자 클래스는 여기서 지원하지 않습니다.",
	"{0} is given too little room for its text, which ends the program on Windows." + ko + "{0}: 문자열이 들어갈 공간이 모자랍니다. Windows에서는 프로그램이 중단됩니다.",
	"{0} is for an object that no shared_ptr owns." + ko + "{0}: shared_ptr가 소유하지 않은 객체입니다.",
}

// Limits.
const (
	tooManyCalls    words.Phrase = "{0} would be the 1,000,001st open call, which is past the limit. Does the recursion ever end?" + ko + "{0}: 열려 있는 호출이 한도인 1,000,000개를 넘습니다. 재귀가 끝나는지 확인하세요."
	callsTooLarge   words.Phrase = "At {0}, the {1} open calls fill all the memory that they may use. Does the recursion ever end?" + ko + "{0}: 열려 있는 호출 {1}개가 쓸 수 있는 메모리를 모두 채웠습니다. 재귀가 끝나는지 확인하세요."
	tooMuchMemory   words.Phrase = "With {0}, the program would need {1} MiB, and the limit is 256 MiB." + ko + "{0}: 메모리가 {1} MiB 필요한데 한도는 256 MiB입니다."
	globalsTooLarge words.Phrase = "With {0}, the global variables need {1} MiB, and the limit is 256 MiB. A figure needs only small arrays." + ko + "{0}까지 전역 변수에 {1} MiB가 필요한데 한도는 256 MiB입니다. 그림에는 작은 배열이면 충분합니다."
	tooMuchOutput   words.Phrase = "The program has printed 16 MiB, which is the limit." + ko + "출력이 한도인 16 MiB에 이르렀습니다."
	tooManyFiles    words.Phrase = "The program has more files and string streams than the limit allows." + ko + "파일과 문자열 스트림이 한도보다 많습니다."
)

// Of the console.
const (
	unknownCommand words.Phrase = "{0} asks for the command {1}, and no command is ever run here." + ko + "{0}: {1} 명령을 요청하지만 여기서는 어떤 명령도 실행하지 않습니다."
	pressAnyKey    words.Phrase = "Press any key to continue . . . " + ko + "계속하려면 아무 키나 누르십시오 . . . "
)
