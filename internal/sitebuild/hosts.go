package sitebuild

import (
	"maps"
	"slices"

	"github.com/stepgrid/stepgrid/internal/site"
)

// notFound stops Cloudflare Pages from answering a missing file with the index page.
const notFound = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Not found</title>
<main>
<h1>There is nothing at this address.</h1>
<p lang="ko">이 주소에는 아무것도 없습니다.</p>
</main>
</html>
`

// AddHostFiles adds what static hosts read from the top of a site. It must come last, as it names the other files.
func (f Files) AddHostFiles() {
	// For Netlify and Cloudflare Pages. The latter joins the values of all rules that match, so no two set one header.
	headers := "/*\n  Access-Control-Allow-Origin: *\n"
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if site.Immutable(name) {
			headers += "/" + name + "\n  Cache-Control: " + site.Forever + "\n"
		}
	}
	f["_headers"] = []byte(headers)
	f["404.html"] = []byte(notFound)
	f[".nojekyll"] = []byte{}
}
