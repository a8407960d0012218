package window

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	sidebarTip = "Examples and options (F2)" + ko + "예제와 옵션 (F2)"
	themeTip   = "Light or dark" + ko + "밝게 또는 어둡게"
	helpTip    = "Keys and gestures (F1)" + ko + "키와 제스처 (F1)"

	examples     = "Examples" + ko + "예제"
	lastWork     = "Where you left off" + ko + "지난번에 하던 것"
	earlierWork  = "Earlier work" + ko + "그 전에 하던 것"
	copyLink     = "Copy link" + ko + "링크 복사"
	paste        = "Paste" + ko + "붙여 넣기"
	dropHint     = "Paste a link or an input, or drop a file on the window." + ko + "링크나 입력을 붙여 넣거나, 파일을 창에 끌어 놓으세요."
	copyLabelled = "Copy: {0}" + ko + "{0} 복사"
	copyNamed    = "Copy {0}" + ko + "{0} 복사"
	copied       = "Copied." + ko + "복사했습니다."
	clipboard    = "the clipboard" + ko + "클립보드"
	pressAKey    = "Press a key" + ko + "키를 누르세요"

	watch   = "Watch" + ko + "보기"
	quiz    = "Quiz me" + ko + "퀴즈 풀기"
	endQuiz = "End the quiz" + ko + "퀴즈 끝내기"
	undoTip = "Undo" + ko + "실행 취소"
	redoTip = "Redo" + ko + "다시 실행"

	toStartTip   = "To the start" + ko + "처음으로"
	backTip      = "Step back" + ko + "이전 단계"
	playTip      = "Play or pause" + ko + "재생·일시 정지"
	forwardTip   = "Step forward" + ko + "다음 단계"
	nextEventTip = "Next event: {0}" + ko + "다음 이벤트: {0}"
	byLineTip    = "Step by line of code" + ko + "코드 한 줄씩 실행"
	slowerTip    = "Slower" + ko + "느리게"
	fasterTip    = "Faster" + ko + "빠르게"

	working       = "Working… step {0}" + ko + "계산 중… {0}단계"
	escapeCancels = "Esc cancels." + ko + "Esc를 누르면 취소합니다."
	isEmpty       = "{0}: there is no text in it" + ko + "{0}: 내용이 없습니다"
	noLabReads    = "{0}: no lab reads this. {1} says: {2}" + ko + "{0}: 이 내용을 읽을 수 있는 랩이 없습니다. {1}에서 읽은 결과: {2}"
	outdated      = "This change cleared what no longer fits: {0}" + ko + "바뀐 내용에 맞지 않아 비웠습니다: {0}"
	keepThem      = "Keep them" + ko + "되살리기"
	endsTheExam   = "This takes the place of the exam, whose answers are not kept. Copy the link to your answers first." + ko + "이것을 열면 풀던 시험이 닫히고, 답은 저장되지 않습니다. 먼저 답 링크를 복사해 두세요."
	stayInExam    = "Back to the exam" + ko + "시험으로 돌아가기"
	leaveExam     = "Open it anyway" + ko + "그래도 열기"
	whichLab      = "Several labs can read {0}. Which is it for?" + ko + "{0}: 여러 랩에서 읽을 수 있습니다. 어느 랩에서 열까요?"

	everyFigure   = "Every figure" + ko + "모든 그림"
	commonKeys    = "`,` `.` step · `[` `]` events · `P` play or pause · `Home` `End` first and last · `M` watch, play or quiz · `Ctrl+Z` undo · `PgUp` `PgDn` examples, and with `Ctrl` labs · `Ctrl+C` copy the link · `Ctrl+V` open a link or an input · `Tab` the controls · `F11` full screen" + ko + "`,` `.` 단계 이동 · `[` `]` 이벤트 이동 · `P` 재생·정지 · `Home` `End` 처음·끝 · `M` 보기·플레이·퀴즈 전환 · `Ctrl+Z` 실행 취소 · `PgUp` `PgDn` 예제 이동, `Ctrl`과 함께 누르면 랩 이동 · `Ctrl+C` 링크 복사 · `Ctrl+V` 링크나 입력 열기 · `Tab` 컨트롤 이동 · `F11` 전체 화면"
	gamepad       = "Gamepad" + ko + "게임패드"
	commonButtons = "Where the lab leaves them free: `←` `→` step · `LB` `RB` events · `A` `Start` play or pause · `Back` `R3` watch, play or quiz · `Y` examples · `LT` `RT` labs · the sticks move and look" + ko + "랩에서 쓰지 않는 버튼: `←` `→` 단계 이동 · `LB` `RB` 이벤트 이동 · `A` `Start` 재생·정지 · `Back` `R3` 보기·플레이·퀴즈 전환 · `Y` 예제 이동 · `LT` `RT` 랩 이동 · 스틱으로 이동하고 둘러보기"
)
