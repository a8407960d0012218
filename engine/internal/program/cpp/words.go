package cpp

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	otherLanguage words.Phrase = "this looks like {0}, but only C and C++ run here. The lab “Your program's trace” can draw a program that you run yourself" + ko +
		"{0} 코드로 보입니다. 여기서는 C와 C++만 실행합니다. 직접 실행한 프로그램은 “내 프로그램의 트레이스” 랩에서 그릴 수 있습니다"
	cppAsC words.Phrase = "this is C++, but the language is set to C" + ko + "C++ 코드인데 언어가 C로 설정되어 있습니다"
)

const (
	lacksArgument words.Phrase = "{0} needs its argument {1} in the input, such as {2}" + ko + "{0}의 인수 {1~을} 입력에 적어 주세요. 예: {2}"
	extraArgument words.Phrase = "{0} takes {1#argument}, and {2} is left over" + ko + "{0}의 인수는 {1}개인데 {2~이} 남습니다"
	wrongArgument words.Phrase = "the argument {0} needs {1} here, such as {2}, but has {3}" + ko + "인수 {0}에는 여기에 {2} 같은 {1} 값이 와야 하는데 {3~이} 있습니다"
	openList      words.Phrase = "a [ of the argument {0} is never closed" + ko + "인수 {0}의 대괄호가 닫히지 않았습니다"
)
