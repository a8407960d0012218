package rules

// StockCatalogue is the catalogue of a scene that gives none.
// Saved houses name its pieces, so none may go or change its rules.
const StockCatalogue = `name,type,group,model,rotation,hp,max hp,plastic,scrap,material,label,label ko,tooltip,tooltip ko
floor,floor,floor,floor,0_90_0,3,3,2,2,wood,floor,바닥,Planks that float. Offers floors and walls.,물에 뜨는 널빤지. 바닥과 벽을 이어 붙일 수 있습니다.
ceiling,ceiling,ceiling,ceiling,0_90_0,3,3,2,2,wood,ceiling,천장,The floor of the next storey.,위층의 바닥이 됩니다.
wall,wall,wall,wall,0_180_0,3,3,4,4,wood,wall,벽,Timber and plaster. Offers walls and ceilings.,나무와 회벽. 벽과 천장을 이어 붙일 수 있습니다.
door,door,wall,door,0_180_0,3,3,4,4,wood,door,문,A wall with a door that opens.,여닫을 수 있는 문이 달린 벽입니다.
window,window,wall,window,0_180_0,3,3,4,4,wood,window,창문,A wall to see through.,밖이 내다보이는 벽입니다.
fence,wall,none,fence,0_180_0,3,3,2,1,wood,fence,울타리,Takes a wall's slot and offers nothing.,벽 자리에 놓이고 커넥터는 만들지 않습니다.
balcony,floor,none,balcony,0_90_0,3,3,3,2,wood,balcony,발코니,A railed deck. Offers nothing.,난간이 있는 덱. 커넥터는 만들지 않습니다.
roof,ceiling,none,roof,0_90_0,3,3,3,3,wood,roof,지붕,One slope of tiles. R turns it.,한쪽으로 기운 기와. R로 돌립니다.
paving,floor,floor,paving,0_90_0,6,6,1,5,stone,paving,돌바닥,A footing for stone walls.,돌벽을 받치는 기초입니다.
stairs,floor,floor,stairs,0_90_0,3,3,4,3,wood,stairs,계단,A floor with steps to the next storey.,위층으로 오르는 계단이 있는 바닥입니다.
garden,floor,floor,garden,0_90_0,3,3,3,1,wood,garden,텃밭,A floor with a bed of greens.,채소를 기르는 바닥입니다.
upper-stairs,ceiling,ceiling,stairs,0_90_0,3,3,4,3,wood,loft stairs,위층 계단,Stairs that start on an upper storey.,위층에서 시작하는 계단입니다.
terrace,ceiling,none,balcony,0_90_0,3,3,3,2,wood,terrace,테라스,A balcony for an upper storey.,위층에 다는 발코니입니다.
skylight,ceiling,ceiling,skylight,0_90_0,2,2,4,1,wood,skylight,천창,A ceiling of glass.,유리로 된 천장입니다.
grate,ceiling,ceiling,grate,0_90_0,9,9,1,8,iron,grate,철망,Iron reaches far from its support.,철은 받침에서 멀리까지 뻗을 수 있습니다.
roof-corner,ceiling,none,roof-corner,0_90_0,3,3,3,3,wood,hip,모서리 지붕,Where two slopes meet.,두 경사면이 만나는 모서리입니다.
roof-peak,ceiling,none,roof-peak,0_90_0,3,3,3,3,wood,peak,뾰족 지붕,A whole roof for one cell.,한 칸을 통째로 덮는 지붕입니다.
stone-wall,wall,wall,stone-wall,0_180_0,6,6,2,8,stone,stone,돌벽,"Builds high, but cannot hang.",높이 쌓을 수 있지만 매달 수는 없습니다.
log-wall,wall,wall,log-wall,0_180_0,4,4,6,2,wood,logs,통나무 벽,A little tougher than plaster.,회벽보다 조금 튼튼합니다.
iron-frame,wall,wall,iron-frame,0_180_0,9,9,1,8,iron,frame,철골,Carries a ceiling and stops nobody.,천장을 받치고 길은 막지 않습니다.
arch,door,wall,arch,0_180_0,6,6,2,7,stone,arch,아치,A stone doorway with a gate.,철창문이 달린 돌 아치입니다.
shutters,window,wall,shutters,0_180_0,3,3,5,4,wood,shutters,덧창,A window with shutters and flowers.,덧창과 화분이 달린 창문입니다.
table,furniture,none,table,0_90_0,1,1,3,1,wood,table,탁자,Furniture: no wall can be built through it.,가구입니다. 가구를 뚫고 벽을 놓을 수는 없습니다.
bed,furniture,none,bed,0_90_0,1,1,5,1,wood,bed,침대,Furniture: no wall can be built through it.,가구입니다. 가구를 뚫고 벽을 놓을 수는 없습니다.
chest,furniture,none,chest,0_90_0,1,1,2,2,wood,chest,상자,Furniture: no wall can be built through it.,가구입니다. 가구를 뚫고 벽을 놓을 수는 없습니다.
lamp,furniture,none,lamp,0_90_0,1,1,1,2,wood,lamp,램프,Furniture: no wall can be built through it.,가구입니다. 가구를 뚫고 벽을 놓을 수는 없습니다.
`
