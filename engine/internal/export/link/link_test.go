package link

import (
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func TestAValueThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	_, err := Read("#lab=house&" + packedParameter("input", strings.Repeat("\n", lab.MaxText+1)))
	if err == nil || !strings.HasPrefix(err.Error(), "the link unpacks to more than") {
		t.Errorf("got %v", err)
	}
}
