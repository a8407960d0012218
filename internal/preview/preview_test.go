package preview

import (
	"bytes"
	"encoding/json"
	"errors"
	"html"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stepgrid/stepgrid/engine"
)

// These requests go straight to the handler: httptest only names them example.com.
const home = "http://example.com/"

func handler(base string, limits Limits) http.Handler {
	return Handler(os.DirFS("../../web/playground"), http.NotFoundHandler(), base, limits)
}

func get(h http.Handler, address string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	h.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, address, nil))
	return reply
}

func attribute(t *testing.T, page, before string) string {
	t.Helper()
	found := regexp.MustCompile(regexp.QuoteMeta(before) + `="([^"]*)"`).FindStringSubmatch(page)
	if found == nil {
		t.Fatalf("no %s in\n%s", before, page)
	}
	return html.UnescapeString(found[1])
}

func TestACrawlerGetsFromALinkToItsFrameAndPicture(t *testing.T) {
	const caption = `미로 "><script>$1`
	h := handler("", Usual)
	parameters := "lab=maze&step=9&caption=" + url.PathEscape(caption)
	page := get(h, home+"index.html?"+parameters).Body.String()
	if title := attribute(t, page, `"og:title" content`); title != caption || strings.Contains(page, "<script>$1") {
		t.Errorf("the title is %q", title)
	}
	picture := get(h, attribute(t, page, `"og:image" content`)).Body.Bytes()
	if size, err := png.DecodeConfig(bytes.NewReader(picture)); err != nil || size.Width != cardWidth || size.Height != cardHeight {
		t.Errorf("the picture is %+v: %v", size, err)
	}
	if bytes.Equal(picture, get(h, home+"preview.png?"+parameters+"&step=30").Body.Bytes()) {
		t.Error("another step has the same picture")
	}
	var reply map[string]any
	endpoint := attribute(t, page, `type="application/json+oembed" href`)
	if err := json.Unmarshal(get(h, endpoint+"&maxwidth=300&maxheight=9000").Body.Bytes(), &reply); err != nil {
		t.Fatal(err)
	}
	frame, _ := reply["html"].(string)
	if reply["version"] != "1.0" || reply["type"] != "rich" || reply["width"] != 300.0 || reply["height"] != 640.0 || reply["thumbnail_url"] != nil ||
		attribute(t, frame, "src") != home+"embed.html?"+parameters || attribute(t, frame, "title") != caption || attribute(t, frame, " width") != "300" {
		t.Errorf("the reply is %v", reply)
	}
}

func TestAnswers(t *testing.T) {
	oembed := func(link string) string { return "oembed?url=" + url.QueryEscape(link) }
	const base = "https://example.org/figures"
	large, _ := engine.Scene{Lab: "house", Options: map[string]string{"input": strings.Repeat("\n", Usual.Scene+1)}}.Link("")
	_, large, _ = strings.Cut(large, "#")
	for _, c := range []struct {
		path   string
		status int
		want   string
	}{
		{"", 200, `content="https://example.org/figures/card.png"`},
		{"index.html?lab=mase", 200, "/card.png"},
		{"index.html?" + large, 200, "/card.png"},
		{"missing.html", 404, ""},
		{oembed(base + "/embed.html#lab=coins&lang=ko"), 200, `"title":"동전`},
		{oembed(base + "?lab=coins"), 200, `"thumbnail_url":"https://example.org/figures/preview.png?lab=coins"`},
		{oembed(base+"/?lab=coins") + "&format=xml", 501, "json"},
		{oembed(base+"/?lab=coins") + "&maxwidth=wide", 400, "maxwidth"},
		{oembed("https://example.net/figures/?lab=coins"), 404, "not a figure of"},
		{oembed("https://example.org/figures2/?lab=coins"), 404, "not a figure of"},
		{oembed(base + "/?lab=mase"), 404, "did you mean maze"},
		{"oembed", 400, "url"},
		{"preview.png?lab=maze&input=S..%0A.G", 400, "Line 2"},
		{"preview.png?lab=maze&input=" + strings.Repeat(".", Usual.Link), 414, "limit of 16384 bytes"},
		{"preview.png?" + large, 413, "limit of 262144 bytes"},
	} {
		if reply := get(handler(base, Usual), home+c.path); reply.Code != c.status || !strings.Contains(reply.Body.String(), c.want) {
			t.Errorf("%.80s: %d %s", c.path, reply.Code, reply.Body)
		}
	}
}

func TestASlowPictureIsGivenUpAndItsTurnComesBack(t *testing.T) {
	limits := Usual
	limits.Time = time.Millisecond
	limits.AtOnce = 1
	s := newServer(nil, "", limits)
	err := s.picture(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/preview.png?lab=maze&size=1001&step=end", nil))
	if refused := (refusal{}); !errors.As(err, &refused) || refused.status != http.StatusServiceUnavailable {
		t.Errorf("got %v", err)
	}
	s.drawing <- struct{}{} // waits for the abandoned work to end
}

func TestPicturesPastTheQueueAreRefusedAtOnce(t *testing.T) {
	limits := Usual
	limits.Time = time.Hour
	limits.AtOnce = 1
	s := newServer(nil, "", limits)
	answers := make(chan error)
	s.drawing <- struct{}{}
	for range cap(s.waiting) + 1 {
		go func() {
			answers <- s.picture(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/preview.png?lab=parens", nil))
		}()
	}
	if err := <-answers; !errors.Is(err, errBusy) {
		t.Fatalf("while the one turn is taken, a request got %v", err)
	}
	<-s.drawing
	for range cap(s.waiting) {
		if err := <-answers; err != nil {
			t.Error(err)
		}
	}
}

func TestEveryAddressSurvivesWordPress(t *testing.T) {
	// What esc_url takes out of an address.
	dropped := regexp.MustCompile(`(?i)%0[ad]|[^a-z0-9~+_.?#=!&;,/:%@$|*'()\[\]-]`)
	const parameters = "lab=maze&input=S..%0a%23%23.%0D%0AG..&caption={a}^b"
	h := handler("", Usual)
	page := get(h, home+"index.html?"+parameters).Body.String()
	addresses := []string{attribute(t, page, `"og:image" content`)}
	discovered := dropped.ReplaceAllString(attribute(t, page, `type="application/json+oembed" href`), "")
	for _, endpoint := range []string{discovered, home + "oembed?url=" + url.QueryEscape(home+"#"+parameters)} {
		var reply rich
		if err := json.Unmarshal(get(h, endpoint).Body.Bytes(), &reply); err != nil {
			t.Fatal(err)
		}
		addresses = append(addresses, attribute(t, reply.HTML, "src"), reply.Thumbnail)
	}
	for _, address := range addresses {
		scene, err := engine.ParseLink(dropped.ReplaceAllString(address, ""))
		if err != nil || scene.Options["input"] != "S..\n##.\r\nG.." || scene.Options["caption"] != "{a}^b" {
			t.Errorf("%s opens %q: %v", address, scene.Options, err)
		}
	}
}

func TestACardWritesNoBoxes(t *testing.T) {
	card := func(caption string) []byte {
		return get(handler("", Usual), home+"preview.png?lab=coins&caption="+url.PathEscape(caption)).Body.Bytes()
	}
	if plain := card(""); !bytes.Equal(card("迷路"), plain) || bytes.Equal(card("미로"), plain) {
		t.Error("a card should show its caption just when the fonts have its letters")
	}
}
