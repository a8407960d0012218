package vm

import (
	"math/rand/v2"
	"testing"
)

func TestEveryCopyOfAPageGivesBackWhatItSaw(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var now wholePage
	var seen []wholePage
	copies := []*page{&blank}
	size := 0
	for range 300 {
		for range random.IntN(12) {
			now.bytes[random.IntN(pageSize)] = byte(random.IntN(3))
		}
		if random.IntN(50) == 0 {
			now.isUnset[random.IntN(len(now.isUnset))]++
		}
		last := copies[len(copies)-1]
		next := last.next(&now.bytes, &now.isUnset)
		size += next.sizeAfter(last)
		copies, seen = append(copies, next), append(seen, now)
	}
	for i, want := range seen {
		if copies[i+1].copyTo(&now.bytes, &now.isUnset); now != want {
			t.Fatalf("copy %d differs", i)
		}
	}
	if size > len(seen)*wholePageSize/3 {
		t.Errorf("%d copies with few changes take %d bytes", len(seen), size)
	}
}
