//go:build !lean

package trace

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/gallery"
)

// moreExamples come with the editor's tools, as a reader has no need of them.
var moreExamples = []lab.Preset{
	{
		Title:    "Dijkstra" + ko + "다익스트라",
		Summary:  "A Python solution, unchanged: the graph with its distances, and the heap." + ko + "고치지 않은 Python 풀이입니다. 거리가 적힌 그래프와 힙을 그립니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.Dijkstra)},
	},
	{
		Title:    "Ripening tomatoes" + ko + "토마토",
		Summary:  "Breadth-first search on a grid, with the cells that wait in its queue." + ko + "격자 위의 너비 우선 탐색과 큐에서 기다리는 칸입니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.Tomatoes)},
	},
	{
		Title:    "Union-find" + ko + "유니온 파인드",
		Summary:  "An array of parents as a forest, whose paths get shorter." + ko + "부모 배열을 포레스트로 그립니다. 경로가 압축되는 모습이 보입니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.UnionFind)},
	},
	{
		Title:    "Binary search tree" + ko + "이진 탐색 트리",
		Summary:  "Objects that refer to each other become a tree." + ko + "서로를 가리키는 객체가 트리가 됩니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.SearchTree)},
	},
	{
		Title:    "Reversing a list" + ko + "연결 리스트 뒤집기",
		Summary:  "Three pointers move along, and each link turns round." + ko + "포인터 세 개가 나아가며 연결을 하나씩 뒤집습니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.LinkedList)},
	},
	{
		Title:    "Quicksort" + ko + "퀵 정렬",
		Summary:  "Bars change places within the range that is being sorted." + ko + "정렬 중인 구간 안에서 막대가 자리를 바꿉니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.Quicksort)},
	},
	{
		Title:    "Merge sort" + ko + "병합 정렬",
		Summary:  "The call tree shows each half going down, and coming back sorted." + ko + "호출 트리에서 절반씩 나뉘었다가 정렬되어 돌아옵니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.MergeSort)},
	},
	{
		Title:    "Common subsequence" + ko + "최장 공통 부분 수열",
		Summary:  "A table whose rows and columns are labelled by two strings." + ko + "두 문자열이 행과 열의 이름표가 되는 표입니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.Lcs)},
	},
	{
		Title:    "Who did not finish?" + ko + "완주하지 못한 선수",
		Summary:  "A dictionary counts names, with each key found or missing." + ko + "딕셔너리로 이름을 셉니다. 찾는 키가 있는지 없는지 보여 줍니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.Marathon)},
	},
	{
		Title:    "The right-hand rule" + ko + "우수법",
		Summary:  "A walker in a maze of strings, with its heading and its trail." + ko + "문자열로 된 미로를 걷습니다. 방향과 지나온 길을 그립니다.",
		Settings: []lab.Setting{lab.Set("input", gallery.RightHand)},
	},
}
