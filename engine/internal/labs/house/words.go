package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

type phrase = words.Phrase

const ko = words.Ko

// The declaration.
const (
	title     = "House" + ko + "집 짓기"
	summary   = "Blocks snap to connectors, and each block offers new ones." + ko + "블록은 커넥터에 붙고, 놓인 블록은 새 커넥터를 만듭니다."
	eventName = "removal or refusal" + ko + "삭제·거부"
	playLabel = "Build" + ko + "직접 짓기"

	seaLabel    = "Sea" + ko + "바다"
	seaHelp     = "Nothing exists below y=0, and floor connectors lie only at y=0." + ko + "y=0 아래에는 아무것도 없고, 바닥 커넥터는 y=0에만 생깁니다."
	cameraLabel = "Camera" + ko + "카메라"
	cameraHelp  = "yaw,pitch,radius,x,y,z: two angles in degrees, how much to show, and the point to look at. Unset, the house fits." + ko + "yaw,pitch,radius,x,y,z 순서로 두 각도, 화면에 담을 반지름, 바라볼 점을 씁니다. 비워 두면 집 전체에 맞춥니다."
	badCamera   = "{0} is not a camera; write yaw,pitch,radius,x,y,z, as in 30,25,12,0,2.5,0" + ko + "카메라는 30,25,12,0,2.5,0처럼 yaw,pitch,radius,x,y,z로 씁니다: {0}"
	toolLabel   = "Piece" + ko + "블록"
	rotHelp     = "Presses of R on the piece in hand." + ko + "들고 있는 블록을 R로 돌린 횟수입니다."
	toolHelp    = "What is in hand: a piece's name, remove, repair or damage. Unset, the first piece; any other name selects nothing." + ko + "들고 있는 블록의 이름 또는 remove, repair, damage입니다. 비워 두면 첫 블록이고, 없는 이름이면 아무것도 들지 않습니다."
	inputLabel  = "Script" + ko + "스크립트"
	inputHelp   = "One action a line: place, put, remove, damage, repair, open, close or take. Building writes it." + ko + "한 줄에 동작 하나(place, put, remove, damage, repair, open, close, take)를 씁니다. 직접 지으면 기록됩니다."

	roomTitle      = "A room, block by block" + ko + "한 블록씩 짓는 방"
	roomSummary    = "Six blocks close a room, and leave twenty connectors round it." + ko + "블록 여섯 개로 방을 닫으면 둘레에 커넥터 스무 개가 남습니다."
	emptyTitle     = "Build it yourself" + ko + "직접 지어 보기"
	emptySummary   = "Start from one connector on the open sea." + ko + "빈 바다의 커넥터 하나에서 시작합니다."
	raftTitle      = "Taking blocks away" + ko + "블록 삭제하기"
	raftSummary    = "A connector stays only while some block still offers it." + ko + "커넥터는 그것을 제공하는 블록이 있을 때만 남습니다."
	cottageTitle   = "A cottage" + ko + "오두막"
	cottageSummary = "Roofs, fences and balconies take a connector and offer none." + ko + "지붕, 울타리, 발코니는 커넥터를 쓰기만 하고 만들지 않습니다."
)

func connectorName(c rules.Connectors) phrase {
	switch c {
	case rules.FloorConnector:
		return "floor connector" + ko + "바닥 커넥터"
	case rules.CeilingConnector:
		return "ceiling connector" + ko + "천장 커넥터"
	}
	return "wall connector" + ko + "벽 커넥터"
}

// Names in the picture and its panels.
const (
	turnName       = "Turn the piece" + ko + "블록 돌리기"
	fitName        = "Show the whole house" + ko + "집 전체 보기"
	actionName     = "action" + ko + "동작"
	blocksName     = "blocks" + ko + "블록"
	connectorsName = "connectors" + ko + "커넥터"
	aimName        = "aim" + ko + "조준"
	madeName       = "new" + ko + "새로 생김"
	droppedName    = "dropped" + ko + "사라짐"

	byClickHint       = "Click" + ko + "클릭하면"
	byTapHint         = "Tap again" + ko + "한 번 더 누르면"
	byKeyHint         = "Press Enter" + ko + "Enter를 누르면"
	placeHint         = "{0} to place the {1}." + ko + "{0} {1~을} 놓습니다."
	removeHint        = "{0} to destroy the {1}." + ko + "{0} {1~을} 삭제합니다."
	pickBlockHint     = "Aim at a block" + ko + "블록을 겨누세요"
	pickConnectorHint = "Pick a {0}" + ko + "{0}를 고르세요"
	noConnectorHint   = "There is no {0} yet: place another piece first" + ko + "아직 {0}가 없습니다. 다른 블록을 먼저 놓으세요"

	reportText      = "{0}blocks:     {1}\nconnectors: {2}\nrefused:    {3}\n" + ko + "{0}블록: {1}\n커넥터: {2}\n거부: {3}\n"
	refusedLine     = "{0}  line {1}: {2}\n" + ko + "{0}  {1}번째 줄: {2}\n"
	refusedMore     = "{0}  and {1} more; --json lists them all\n" + ko + "{0}  그 밖에 {1}개. 전체는 --json으로 보세요\n"
	tooLargeForPlan = "(too large to draw as text)\n\n" + ko + "(너무 커서 글자로 그릴 수 없습니다)\n\n"
)

// The narration.
const (
	emptySentence        = "The world is empty, but for one floor connector at the origin." + ko + "아직 아무것도 없고, 원점에 바닥 커넥터가 하나 있습니다."
	skippedSentence      = "{0#line} had to be skipped; the first is line {1}." + ko + "{1}번째 줄을 비롯해 {0}줄을 건너뛰었습니다."
	skippedLine          = "Skipped line {0}: {1}" + ko + "{0}번째 줄 건너뜀: {1}"
	refusedSentence      = "Line {0} is skipped, because {1}." + ko + "{0}번째 줄을 건너뜁니다. {1}."
	snapSentence         = "The ghost of the {0} snaps to the connector at {1}." + ko + "{0}의 고스트가 {1}의 커넥터에 붙습니다."
	putSentence          = "The {0} goes straight to {1}: put needs no connector." + ko + "put은 커넥터가 필요 없어 {0} 블록이 {1}에 바로 놓입니다."
	consumeSentence      = "The block takes the slot, and any connector there is used up." + ko + "블록이 자리를 차지하고, 그 자리의 커넥터는 사라집니다."
	builtSentence        = "The {0} at {1} tries {2} offsets, and makes {3#new connector}." + ko + "{1}의 {0} 블록이 둘레 {2}곳을 검사해 커넥터 {3}개를 새로 만듭니다."
	builtNothingSentence = "The {0} at {1} makes no connector: every slot round it has one, or a block." + ko + "{1}의 {0} 블록 둘레에는 이미 블록이나 커넥터가 있어 새로 만들 것이 없습니다."
	builtBareSentence    = "The {0} stands at {1}, and offers no connectors." + ko + "{1}의 {0} 블록은 커넥터를 만들지 않습니다."
	hpSentence           = "The {0} at {1} now has {2} of {3} hp." + ko + "{1}에 있는 {0}의 내구도는 이제 {2}/{3}입니다."
	findSentence         = "The {0} at {1} is to go." + ko + "{1}의 {0} 블록을 삭제합니다."
	gatherSentence       = "Without it, the {0#offset} where it offered connectors must be checked." + ko + "이 블록이 커넥터를 제공하던 {0}곳을 하나씩 검사합니다."
	removedSentence      = "Of the connectors that the {0} at {1} offered, its removal drops {2} and keeps {3}." + ko + "{1}의 {0~을} 삭제합니다. 제공하던 커넥터 중 {2}개가 사라지고 {3}개가 남습니다."
	restoredSentence     = "Its slot has a connector again." + ko + "빈자리에는 커넥터가 돌아옵니다."
)

// The options and presets of the game.
const (
	connectorsLabel = "Show connectors" + ko + "커넥터 표시"
	connectorsHelp  = "When false, and in first person, only the x-ray and the piece in hand show theirs." + ko + "끄면 1인칭에서처럼 투시 중이거나 손에 든 블록에 맞는 커넥터만 보입니다."
	stabilityLabel  = "Stability" + ko + "안정성"
	stabilityHelp   = "Blocks need support from the ground, are coloured by it, and fall without it." + ko + "블록은 땅에서 이어지는 지지력이 있어야 섭니다. 지지력에 따라 색이 바뀌고, 모자라면 무너집니다."
	costsLabel      = "Costs" + ko + "재료 소모"
	costsHelp       = "Placing and repairing use up plastic and scrap." + ko + "설치와 수리에 플라스틱과 고철이 듭니다."
	plasticLabel    = "Plastic" + ko + "플라스틱"
	scrapLabel      = "Scrap" + ko + "고철"
	stockHelp       = "How much there is at the start, with costs." + ko + "재료를 켰을 때 처음에 가진 양입니다."
	pitfallLabel    = "Pitfall" + ko + "흔한 실수"
	pitfallHelp     = "stale keeps a connector while any block is next to it, whether or not that block offers it." + ko + "stale은 그 커넥터를 제공하는 블록인지 따지지 않고, 옆에 블록만 있으면 커넥터를 남깁니다."
	noPitfall       = "None" + ko + "없음"
	stalePitfall    = "Stale connectors" + ko + "남는 커넥터"
	catalogueLabel  = "Catalogue" + ko + "카탈로그"
	catalogueHelp   = "The pieces, as a CSV sheet. Only name and type are needed." + ko + "블록 목록을 담은 CSV입니다. name과 type 열만 있으면 됩니다."
	saveCatalogue   = "Stock CSV" + ko + "기본 CSV 받기"
	viewLabel       = "View" + ko + "시점"
	viewHelp        = "From outside, or in first person." + ko + "바깥에서 보거나(orbit) 1인칭으로 걷습니다(walk)."
	walkerLabel     = "Walker" + ko + "걷는 사람"
	walkerHelp      = "x,y,z,yaw,pitch: where the walker's feet are, and where they look. Yaw 0 is along −z, and positive pitch is down. Unset, they face the house." + ko + "x,y,z,yaw,pitch 순서로 발의 위치와 보는 방향을 씁니다. yaw 0은 −z 방향이고 pitch가 양수이면 아래를 봅니다. 비워 두면 집 앞에 섭니다."
	badWalker       = "{0} is not a walker; write x,y,z,yaw,pitch, as in 0,0.2,8,0,10" + ko + "걷는 사람은 0,0.2,8,0,10처럼 x,y,z,yaw,pitch로 씁니다: {0}"
	xrayHelp        = "Sees through the blocks to the connectors, the ray and the snap radius." + ko + "블록을 투명하게 하고 커넥터, 레이, 스냅 반경을 보여 줍니다."

	xrayTitle       = "X-ray" + ko + "투시"
	xraySummary     = "The ray, its reach and the snap radius. Point at a connector to see who offers it." + ko + "레이와 사거리, 스냅 반경을 봅니다. 커넥터를 가리키면 그것을 제공하는 블록이 보입니다."
	staleTitle      = "Pitfall: a connector left behind" + ko + "실수: 남는 커넥터"
	staleSummary    = "The wall goes, but its ceiling connector stays, because a floor is next to it." + ko + "벽을 지워도 옆에 바닥이 있다는 이유로 천장 커넥터가 남습니다."
	villaTitle      = "Two storeys" + ko + "이층집"
	villaSummary    = "Stone below and timber above, with stairs to climb." + ko + "아래층은 돌, 위층은 나무입니다. 계단으로 오를 수 있습니다."
	walkTitle       = "Walk in" + ko + "걸어 들어가기"
	walkSummary     = "First person: open the door, look round, and build on." + ko + "1인칭으로 문을 열고 둘러보고 이어서 지어 보세요."
	survivalTitle   = "A raft, on a budget" + ko + "재료를 아끼는 뗏목"
	survivalSummary = "Every block costs plastic and scrap, and two need repair." + ko + "블록마다 플라스틱과 고철이 들고, 두 곳은 수리해야 합니다."
	craneTitle      = "What holds it up" + ko + "지지력과 붕괴"
	craneSummary    = "Support fades with distance. Take one wall away, and the arm falls." + ko + "지지력은 멀수록 약해집니다. 벽 하나를 빼면 팔이 무너집니다."
)

var (
	// In the order of rules.Tools.
	toolNames = [...]phrase{"destroy" + ko + "삭제", "repair" + ko + "수리", "hit" + ko + "타격"}
	toolTips  = [...]phrase{
		"Takes a block or furniture away. With costs, half comes back." + ko + "블록이나 가구를 없앱니다. 재료를 켜면 절반을 돌려받습니다.",
		"Gives a block 1 hp back. With costs, that takes 1 plastic and 1 scrap." + ko + "블록의 내구도를 1 회복합니다. 재료를 켜면 플라스틱 1, 고철 1이 듭니다.",
		"Takes 1 hp from a block. At 0 it breaks." + ko + "블록의 내구도를 1 깎습니다. 0이 되면 부서집니다.",
	}
	typeLabels = [rules.TypeCount + 1]phrase{
		"Floors" + ko + "바닥", "Ceilings" + ko + "천장", "Walls" + ko + "벽", "Doors" + ko + "문", "Windows" + ko + "창문", "Furniture" + ko + "가구", "Tools" + ko + "도구",
	}
)

// Reading and writing.
const (
	stockPieces    = "The catalogue lacks these pieces, so the stock ones are used: {0}" + ko + "카탈로그에 없는 블록은 기본 블록을 씁니다: {0}"
	damageLeftOut  = "The model does not show the damage to {0#block}." + ko + "블록 {0}개의 손상은 모델에 담기지 않습니다."
	supportLeftOut = "The model has the pieces' own colours, and not those of their support." + ko + "모델에는 지지력 색 대신 블록 본래의 색이 담깁니다."
)

// The game.
const (
	walkName       = "Walk in first person" + ko + "1인칭으로 걷기"
	orbitName      = "Look from outside" + ko + "바깥에서 보기"
	xrayName       = "X-ray" + ko + "투시"
	doorName       = "Open or close the door" + ko + "문 여닫기"
	jumpName       = "Jump" + ko + "점프"
	feetName       = "feet" + ko + "발 위치"
	pickName       = "picking" + ko + "고르는 중"
	leftBehindName = "left behind" + ko + "잘못 남은 커넥터"
	supportName    = "support: most to least" + ko + "지지력: 강 → 약"

	pieceFacts   = "{0} hp." + ko + "내구도 {0}."
	costFacts    = "Costs {0} plastic and {1} scrap." + ko + "플라스틱 {0}, 고철 {1}."
	hpFacts      = "It has {0} of {1} hp." + ko + "내구도 {0}/{1}."
	supportFacts = "Its support is {0}." + ko + "지지력 {0}."
	stockFacts   = "plastic {0} · scrap {1}" + ko + "플라스틱 {0} · 고철 {1}"
	stockLine    = words.Phrase("{0}\n{1}")

	pickerPrompt = "Point at a piece" + ko + "블록을 가리키세요"
	pickerHow    = "Let go of the right button to take it." + ko + "오른쪽 버튼을 놓으면 선택됩니다."
	clickToWalk  = "Click to walk and look round" + ko + "클릭하면 걷고 둘러볼 수 있습니다"
	keysWalk     = "WASD walks · Esc lets go" + ko + "WASD 이동 · Esc 마우스 해제"
	dragToLook   = "Drag to look round · WASD walks" + ko + "끌어서 둘러보기 · WASD 이동"

	byOneTapHint   = "Tap" + ko + "누르면"
	byDoorKeyHint  = "Press E" + ko + "E를 누르면"
	openHint       = "{0} to open the door" + ko + "{0} 문을 엽니다"
	closeHint      = "{0} to close the door" + ko + "{0} 문을 닫습니다"
	repairHint     = "{0} to repair the {1}." + ko + "{0} {1~을} 수리합니다."
	damageHint     = "{0} to hit the {1}." + ko + "{0} {1~을} 때립니다."
	rowHint        = "Drag from its mark for a row." + ko + "표식에서 끌면 한 줄을 놓습니다."
	releaseHint    = "Let go to place {0#block}." + ko + "놓으면 블록 {0}개를 설치합니다."
	notAllOfRow    = "Not the red: {0}." + ko + "빨간 블록은 빠집니다: {0}."
	rowAim         = "{1} from {0}" + ko + "{0}부터 {1}개"
	cannotPlace    = "The {0} cannot go here: {1}" + ko + "여기에는 {0~을} 놓을 수 없습니다: {1}"
	justPlaced     = "The {0} is in place. Aim beside it for another." + ko + "{0~을} 놓았습니다. 더 놓으려면 옆을 겨누세요."
	cannotUse      = "Not on this {0}: {1}." + ko + "이 {0}에는 쓸 수 없습니다: {1}."
	inTheWay       = "the {0} is in the way" + ko + "{0~이} 가로막고 있습니다"
	lacksPlastic   = "it takes {0} more plastic" + ko + "플라스틱이 {0}개 부족합니다"
	lacksScrap     = "it takes {0} more scrap" + ko + "고철이 {0}개 부족합니다"
	outOfSight     = "It is behind the {0}." + ko + "{0} 너머의 자리입니다."
	slotIsTaken    = "The {0} has this slot: destroy it first" + ko + "이 자리에는 {0~이} 있습니다. 먼저 삭제하세요"
	tapToStart     = "Tap once · left walks, right looks" + ko + "한 번 누른 뒤 왼쪽 이동 · 오른쪽 시선"
	reachLabel     = "ray: reach {0}" + ko + "레이: 사거리 {0}"
	radiusLabel    = "snap radius {0}" + ko + "스냅 반경 {0}"
	offsetChip     = "offset {0} · {1}" + ko + "오프셋 {0} · {1}"
	nothingInHand  = "Nothing is in hand. Choose a piece to build." + ko + "빈손입니다. 지으려면 블록을 고르세요."
	pickFloorHint  = "Aim at a floor" + ko + "바닥을 겨누세요"
	outOfReachHint = "No {0} is within reach" + ko + "손이 닿는 곳에 {0}가 없습니다"

	pointAtConnector = "Point at a connector to see who offers it" + ko + "커넥터를 가리키면 그것을 제공하는 블록이 보입니다"
	offeredBy        = "This {0} is offered by: {1}" + ko + "이 {0}를 제공하는 블록: {1}"
	offeredByMany    = "This {0} is offered by {1} blocks" + ko + "이 {0}는 블록 {1}개가 제공합니다"
	offeredByNone    = "No block offers this {0}: it was left behind" + ko + "이 {0}를 제공하는 블록이 없습니다. 잘못 남은 것입니다"
	firstConnector   = "With no other connector, there is always this one" + ko + "다른 커넥터가 없을 때 늘 있는 첫 커넥터입니다"

	orbitHelp = "Drag or `W` `A` `S` `D` to orbit. Pinch, scroll or `+` `−` to zoom. Drag with two fingers or `Shift` to pan. `V` walks, `X` is the x-ray." + ko +
		"끌기나 `W` `A` `S` `D`로 회전, 핀치·휠·`+` `−`로 확대, 두 손가락이나 `Shift`와 함께 끌어 이동합니다. `V` 걷기, `X` 투시."
	walkHelp = "`W` `A` `S` `D` or a thumb on the left walks. The mouse, the arrows or a finger on the right looks. `Space` jumps, `V` looks from outside, `X` is the x-ray." + ko +
		"`W` `A` `S` `D`나 왼쪽 엄지로 걷고, 마우스·방향키·오른쪽 손가락으로 둘러봅니다. `Space` 점프, `V` 바깥에서 보기, `X` 투시."
	buildHelp = "Click, tap or `Enter` builds; drag from a connector for a row.\nHold the right button to choose, or press `1` to `8`, `Q` (next), `9` (destroy), `0` (repair), `H` (hit).\n`R` turns, `E` opens a door, the arrows aim." + ko + "클릭, 탭, `Enter`로 짓고, 커넥터에서 끌면 한 줄을 놓습니다.\n오른쪽 버튼을 누른 채 고르거나 `1`~`8`, `Q`(다음), `9`(삭제), `0`(수리), `H`(타격)를 누르세요.\n`R` 돌리기, `E` 문, 방향키 조준."
)

// The narration of furniture, doors, collapse and offsets.
const (
	furnishedSentence  = "The {0} stands at {1}. Furniture needs no connector, and no wall can go through it." + ko + "{1}에 {0~을} 놓습니다. 가구는 커넥터가 필요 없고, 벽이 뚫고 지나갈 수 없습니다."
	takenSentence      = "The {0} at {1} is taken away." + ko + "{1}의 {0~을} 치웁니다."
	openedSentence     = "The {0} at {1} opens." + ko + "{1}의 문({0})을 엽니다."
	closedSentence     = "The {0} at {1} closes." + ko + "{1}의 문({0})을 닫습니다."
	collapseSentence   = "Without the {0} at {1}, there is too little support for {2#block}: down they come." + ko + "{1}의 {0~이} 사라지자 지지력이 모자란 블록 {2}개가 무너집니다."
	leftBehindSentence = "Removing the {0} at {1} leaves behind {2#connector} that no block offers." + ko + "{1}의 {0~을} 삭제했는데, 어느 블록도 제공하지 않는 커넥터 {2}개가 남았습니다."
	offsetsTried       = "offset {0} of {1}" + ko + "오프셋 {0}/{1}"
	offsetName         = "offset" + ko + "오프셋"
	outcomeName        = "connector" + ko + "커넥터"
)

// visitPhrases has, for each line of the shown code, the sentence about one offset and its entry in the table.
// A sentence takes the slot, the connector, and the neighbour that decides with its place.
var visitPhrases = map[string]struct{ sentence, outcome phrase }{
	"sea":     {"{0} is under the sea, so nothing is made there." + ko + "{0} 자리는 바다 밑이라 건너뜁니다.", "skipped: sea" + ko + "건너뜀: 바다 밑"},
	"blocked": {"The {2} stands at {0}, so no {1} is made there." + ko + "{0}에는 {2~이} 있어 {1}를 만들지 않습니다.", "skipped: a block" + ko + "건너뜀: 블록 있음"},
	"exists":  {"{0} already has a {1}." + ko + "{0}에는 이미 {1}가 있습니다.", "skipped: has one" + ko + "건너뜀: 이미 있음"},
	"make":    {"{0} is free, so it gets a {1}." + ko + "{0} 자리가 비어 있어 {1}를 만듭니다.", "made" + ko + "만듦"},
	"absent":  {"{0} has no connector to check." + ko + "{0}에는 검사할 커넥터가 없습니다.", "none there" + ko + "없음"},
	"keep":    {"The {2} at {3} also offers the {1} at {0}, so it stays." + ko + "{0}의 {1}는 {3}의 {2}도 제공하므로 남깁니다.", "kept: offered" + ko + "남김: 제공 중"},
	"stale":   {"The {2} at {3} is next to the {1} at {0}, so it stays, though that block never offered it." + ko + "{0}의 {1}는 {3}의 {2~이} 제공한 것이 아닌데도, 옆에 있다는 이유로 남습니다.", "kept by mistake" + ko + "잘못 남김"},
	"drop":    {"No other block offers the {1} at {0}, so it goes." + ko + "{0}의 {1}는 제공하는 블록이 없어 삭제합니다.", "dropped" + ko + "삭제"},
}

// The parts.
const (
	housePartName   = "The house" + ko + "집"
	axesPartName    = "Axes" + ko + "좌표축"
	offersPartName  = "A block's connector table" + ko + "블록의 커넥터 표"
	layersPartName  = "The layer mask" + ko + "레이어 마스크"
	designsPartName = "Three connector designs" + ko + "세 가지 커넥터 설계"

	nothingBuilt  = "Nothing is built yet" + ko + "아직 지은 블록이 없습니다"
	offersNothing = "The {0} offers no connector" + ko + "{0~은} 커넥터를 만들지 않습니다"
	offersOf      = "From the {0} at {1}" + ko + "{1}의 {0} 기준"
	underTheSea   = "under water" + ko + "물속"

	maskOf           = "Layer mask for the {0}" + ko + "{0}의 레이어 마스크"
	maskOfTools      = "Layer mask for the tools" + ko + "도구의 레이어 마스크"
	floorLayerName   = "floor" + ko + "바닥"
	ceilingLayerName = "ceiling" + ko + "천장"
	wallLayerName    = "wall" + ko + "벽"
	builtLayerName   = "finished" + ko + "완성 블록"

	rightMarkerName   = "connector" + ko + "커넥터"
	spareMarkerName   = "one too many" + ko + "남는 커넥터"
	missingMarkerName = "missing" + ko + "빠진 커넥터"
	markerCount       = "{0#object}" + ko + "{0}개"
	markerFaults      = "{0} spare, {1} missing" + ko + "초과 {0}, 누락 {1}"
	tooLongToSketch   = "The designs are compared for the first {0} actions." + ko + "설계 비교는 처음 {0}개 동작까지만 보여 줍니다."
	designsStart      = "Each design will build the same blocks." + ko + "세 설계로 같은 블록을 짓습니다."
	designsAgree      = "After “{0}”, all three have the same connectors." + ko + "“{0}” 뒤에는 세 설계의 커넥터가 모두 같습니다."
	designsDiffer     = "After “{0}”, the first design is off by {1#connector}, and the second by {2}." + ko + "“{0}” 뒤에 어긋난 커넥터가 1차 설계는 {1}개, 2차 설계는 {2}개입니다."
)

var designNames = [rules.DesignCount]phrase{
	rules.Carried: "1. In each block" + ko + "1차: 블록 안에",
	rules.Tabled:  "2. From a table" + ko + "2차: 표에서 생성",
	rules.Checked: "3. Checked first" + ko + "최종: 검사 후 생성",
}

// One aim, stage by stage.
const (
	aimLabel     = "Aim" + ko + "조준"
	aimHelp      = "Five more steps, in which a player aims a piece and places it: PIECE from X Y Z at X Y Z." + ko + "플레이어가 블록을 조준해 설치하는 다섯 단계를 덧붙입니다. 블록 from X Y Z at X Y Z처럼 씁니다."
	badAim       = "{0} is not an aim; write the piece, where the player stands and what they look at, as in wall from 0 0 1 at 1 2 -2.5" + ko + "조준을 읽을 수 없습니다: {0}. wall from 0 0 1 at 1 2 -2.5처럼 블록, 서 있는 곳, 바라보는 곳을 쓰세요"
	cannotAim    = "{0} is no piece that snaps to a connector; {1}" + ko + "커넥터에 붙는 블록이 아닙니다: {0}. {1}"
	aimsAtOwnEye = "the player looks at the place of their own eye, 1.7 above their feet; choose another" + ko + "바라보는 곳이 눈의 위치(발에서 1.7 위)와 같습니다. 다른 곳을 쓰세요"
	aimingHelp   = "Drag, or `W` `A` `S` `D`, to look round · `+` `-` zoom" + ko + "끌거나 `W` `A` `S` `D`로 둘러보기 · `+` `-` 확대·축소"
	inHandLabel  = "In hand" + ko + "손에 든 블록"
	rayName      = "ray" + ko + "레이"
	sphereName   = "overlap sphere" + ko + "검사 구"
	ghostName    = "ghost" + ko + "임시 블록"

	maskSentence          = "With the {0} in hand, the mask lets the ray see one layer: each {1}." + ko + "{0~을} 들면 마스크는 {1} 레이어 하나만 레이에 걸리게 합니다."
	rayHitsSentence       = "The ray meets a {0} after {1}, and the ghost goes to that point." + ko + "레이가 {1} 거리에서 {0}에 닿고, 임시 블록이 그 점으로 갑니다."
	rayEndsSentence       = "The ray meets no {0} within {1}, so the ghost goes to its end." + ko + "{1} 거리 안에 {0~이} 없어 임시 블록은 레이 끝으로 갑니다."
	sphereFindsSentence   = "A sphere round that point touches the {0} at {1}." + ko + "그 점 둘레의 구가 {1}의 {0}에 닿습니다."
	sphereIsEmptySentence = "A sphere round that point touches no {0}." + ko + "그 점 둘레의 구에 닿는 {0~이} 없습니다."
	snapsSentence         = "The ghost snaps to {0}, and lies as that connector does." + ko + "임시 블록이 {0}에 붙고, 그 커넥터의 방향을 따릅니다."
	noSnapSentence        = "There is nothing to snap to." + ko + "붙을 커넥터가 없습니다."
	noPlacingSentence     = "The ghost has not snapped, so a click places nothing." + ko + "임시 블록이 붙지 않았으므로 클릭해도 설치되지 않습니다."
	placesSentence        = "A click places the {0}. It uses up its connector, and makes {1#connector}." + ko + "클릭하면 {0~이} 설치됩니다. 그 자리의 커넥터는 사라지고 새 커넥터가 {1}개 생깁니다."
)
