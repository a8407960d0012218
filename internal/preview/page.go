package preview

import (
	"cmp"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/private"
)

var cardTags = regexp.MustCompile(`<meta property="og:(title|description|image)" content="[^"]*">`)

// page serves a page whose card is that of the scene in its query. Where there is
// no good scene it keeps the site's card, and the page itself explains what is wrong.
func (s *server) page(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	file, err := fs.ReadFile(s.site, name)
	if err != nil {
		return refusal{http.StatusNotFound, "404 page not found"}
	}
	base := s.baseOf(r)
	parameters := r.URL.RawQuery
	page := strings.ReplaceAll(string(file), `content="./`, `content="`+html.EscapeString(base))
	// The Publish dialog offers links with a ? only where it finds this.
	added := `<meta name="stepgrid-server" content="oembed">`
	if scene, err := s.read(r.Context(), parameters); err == nil && (name == "index.html" || name == "embed.html") {
		parameters = private.HardenQuery(parameters)
		_, summary := private.Describe(scene)
		card := map[string]string{"title": titleOf(scene), "description": summary, "image": base + "preview.png?" + parameters}
		page = cardTags.ReplaceAllStringFunc(page, func(tag string) string {
			property := cardTags.FindStringSubmatch(tag)[1]
			return fmt.Sprintf(`<meta property="og:%s" content="%s">`, property, html.EscapeString(card[property]))
		})
		endpoint := base + "oembed?format=json&url=" + url.QueryEscape(base+name+"?"+parameters)
		added += fmt.Sprintf(`<link rel="alternate" type="application/json+oembed" href="%s" title="%s">`,
			html.EscapeString(endpoint), html.EscapeString(card["title"]))
	}
	return send(w, "text/html; charset=utf-8", "no-cache", []byte(strings.Replace(page, "</head>", added+"</head>", 1)))
}
