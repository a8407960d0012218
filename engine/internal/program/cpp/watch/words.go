package watch

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	finishes        words.Phrase = "The program ends." + ko + "프로그램이 끝납니다."
	stopsHere       words.Phrase = "The program stops here." + ko + "프로그램은 여기서 멈춥니다."
	inputIsEmpty    words.Phrase = "The program reads its input here, but the input is empty." + ko + "프로그램이 여기서 입력을 읽지만 입력이 비어 있습니다."
	inputRunsOut    words.Phrase = "The program wants another number here, but the input has run out." + ko + "여기서 수를 더 읽어야 하는데 입력이 끝났습니다."
	inputIsNoNumber words.Phrase = "What comes next in the input cannot be read as the number that the program wants here." + ko + "입력의 다음 내용을 여기서 필요한 수로 읽을 수 없습니다."
	figureEnds      words.Phrase = "A figure shows the first 10,000,000 steps, and this program goes on. Does its loop ever end? If so, try a smaller input." + ko + "그림은 처음 10,000,000단계까지만 보여 주는데 이 프로그램은 더 이어집니다. 반복문이 끝나는지 확인하고, 끝난다면 입력을 줄여 보세요."
	figureTakesLong words.Phrase = "The figure ends here, since the library calls take so long, and this program goes on. Try a smaller input." + ko + "라이브러리 호출이 너무 오래 걸려서 그림은 여기서 끝나지만 프로그램은 더 이어집니다. 입력을 줄여 보세요."
	pastTheFigure   words.Phrase = "{0} million steps" + ko + "{0}백만 단계"
	tooManySteps    words.Phrase = "The program has taken 2,000,000,000 steps, which is the limit. Does its loop ever end?" + ko + "한도인 2,000,000,000단계에 이르렀습니다. 반복문이 끝나는지 확인하세요."
	tooMuchWork     words.Phrase = "The program's library calls have taken 2,000,000,000 turns, which is the limit." + ko + "라이브러리 호출의 반복이 한도인 2,000,000,000번에 이르렀습니다."
)
