package preview

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
)

// rich is a reply of oEmbed 1.0.
type rich struct {
	Version         string `json:"version"`
	Type            string `json:"type"`
	Title           string `json:"title"`
	Provider        string `json:"provider_name"`
	ProviderURL     string `json:"provider_url"`
	HTML            string `json:"html"`
	Width           int    `json:"width"`
	Height          int    `json:"height"`
	Thumbnail       string `json:"thumbnail_url,omitempty"`
	ThumbnailWidth  int    `json:"thumbnail_width,omitempty"`
	ThumbnailHeight int    `json:"thumbnail_height,omitempty"`
}

func (s *server) oembed(w http.ResponseWriter, r *http.Request) error {
	const usualWidth, usualHeight = 800, 640
	query := r.URL.Query()
	base := s.baseOf(r)
	if format := query.Get("format"); format != "" && format != "json" {
		return refusal{http.StatusNotImplemented, "the only format is json"}
	}
	if query.Get("url") == "" {
		return refusal{http.StatusBadRequest, "give a figure's link as url"}
	}
	mostWidth, mostHeight := cardWidth, max(cardHeight, usualHeight)
	for name, most := range map[string]*int{"maxwidth": &mostWidth, "maxheight": &mostHeight} {
		if given := query.Get(name); given != "" {
			*most, _ = strconv.Atoi(given)
			if *most < 1 {
				return refusal{http.StatusBadRequest, name + " must be a whole number of pixels"}
			}
		}
	}
	parameters, ours := parametersOf(query.Get("url"), base)
	if !ours {
		return refusal{http.StatusNotFound, "the url is not a figure of " + base}
	}
	scene, err := s.read(r.Context(), parameters)
	if err != nil {
		return refusal{http.StatusNotFound, err.Error()}
	}
	parameters = private.HardenQuery(parameters)
	reply := rich{
		Version:     "1.0",
		Type:        "rich",
		Title:       titleOf(scene),
		Provider:    "Stepgrid",
		ProviderURL: base,
		Width:       min(usualWidth, mostWidth),
		Height:      min(usualHeight, mostHeight),
	}
	// After a ?, since WordPress adds a fragment of its own.
	reply.HTML = fmt.Sprintf(`<iframe src="%s" title="%s" width="%d" height="%d" frameborder="0" style="max-width:100%%" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`,
		html.EscapeString(base+"embed.html?"+parameters), html.EscapeString(reply.Title), reply.Width, reply.Height)
	if mostWidth >= cardWidth && mostHeight >= cardHeight {
		reply.Thumbnail = base + "preview.png?" + parameters
		reply.ThumbnailWidth = cardWidth
		reply.ThumbnailHeight = cardHeight
	}
	body, _ := json.Marshal(reply) // texts and numbers always marshal
	return send(w, "application/json", aDay, body)
}

// parametersOf joins the query and the fragment of a link to one of the site's figures, by either scheme.
func parametersOf(link, base string) (parameters string, ours bool) {
	link, fragment, _ := strings.Cut(link, "#")
	address, query, _ := strings.Cut(link, "?")
	page, err := url.Parse(address)
	site, baseErr := url.Parse(base)
	if err != nil || baseErr != nil || page.Scheme != "http" && page.Scheme != "https" || !strings.EqualFold(page.Host, site.Host) {
		return "", false
	}
	pages := []string{strings.TrimSuffix(site.Path, "/"), site.Path, site.Path + "index.html", site.Path + "embed.html"}
	parameters = strings.Trim(query+"&"+strings.TrimPrefix(fragment, "?"), "&")
	return strings.ReplaceAll(parameters, "#", "%23"), slices.Contains(pages, page.Path)
}

func titleOf(scene engine.Scene) string {
	title, _ := private.Describe(scene)
	return cmp.Or(scene.Options["caption"], title)
}
