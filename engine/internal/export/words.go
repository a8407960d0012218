package export

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	noFormat words.Phrase = "a picture is svg, png or gif, not {0}" + ko + "그림 형식은 svg, png, gif 중 하나여야 합니다: {0}"
	outside  words.Phrase = "{0} is outside the range {1} to {2}" + ko + "{1}부터 {2}까지여야 합니다: {0}"
	badRate  words.Phrase = "give from 0.1 to 50 frames a second" + ko + "초당 프레임 수는 0.1부터 50까지입니다"
	tooLarge words.Phrase = "a picture of {0} by {1} is over the limit of 100 million pixels; make it narrower" + ko +
		"{0}×{1} 그림은 한도인 1억 픽셀을 넘습니다. 너비를 줄이세요"
	notSteps words.Phrase = "{0} is not a step or a range; write them as in 0, 10-14, end" + ko +
		"단계나 범위가 아닙니다: {0}. 0, 10-14, end처럼 쓰세요"
	pastTheEnd     words.Phrase = "there is no step {0}: the last is {1}" + ko + "{0}단계는 없습니다. 마지막은 {1}단계입니다"
	beforeTheRange words.Phrase = "there is no step {0}: the range starts at {1}" + ko + "{0}단계는 없습니다. 범위는 {1}단계부터입니다"
	noSteps        words.Phrase = "Nothing has happened yet, so there is only one picture. Play or add moves first, or choose an example." + ko +
		"아직 진행된 단계가 없어 그림이 한 장뿐입니다. 먼저 플레이하거나, 조작을 넣거나, 예제를 고르세요."
	noLetters     words.Phrase = "The fonts at hand lack these, which show as boxes: {0}." + ko + "쓸 수 있는 글꼴에 없어 네모로 나오는 글자가 있습니다: {0}."
	exportInAPage words.Phrase = "Make the picture with Publish in the playground, which uses your own fonts, or as an SVG." + ko +
		"내 글꼴을 쓰는 플레이그라운드의 게시하기에서 만들거나 SVG로 저장하세요."
	reword       words.Phrase = "Reword the text, or use an SVG or a live figure." + ko + "다른 글자로 바꾸거나, SVG나 실행되는 그림을 쓰세요."
	notesLeftOut words.Phrase = "The sheet is full, and leaves out the notes after step {0}. Name their steps for a second sheet." + ko +
		"한 장이 가득 차서 {0}단계 뒤의 메모는 빠졌습니다. 그 단계들을 지정해 한 장 더 만드세요."
	tooManyShapes words.Phrase = "these steps are over a sheet's limit of a million shapes; end it at step {0}, and make another of the rest" + ko +
		"고른 단계들이 한 장의 한도인 도형 100만 개를 넘습니다. {0}단계까지만 넣고 나머지는 한 장 더 만드세요"
	tooManySteps words.Phrase = "these are {0} steps, and a sheet holds {1}" + ko + "{0}개 단계를 골랐지만 한 장에는 {1}개까지 들어갑니다"
)
