package sitebuild

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/site"
)

// postNames are the sample posts in the folder web/posts, in the order in which they are listed.
var postNames = []string{"right-hand", "bricks", "connectors", "puzzles", "own-code"}

var postWords = map[string]struct{ language, other, showTag string }{
	"en": {"English", "ko", "This figure's tag"},
	"ko": {"한국어", "en", "이 그림의 태그"},
}

var (
	postOpening  = regexp.MustCompile(`^<h1>(.*)</h1>\s*<p>(.*)</p>`)
	figureTag    = regexp.MustCompile(`(?s)<step-grid((?:[^>"]|"[^"]*")*)>(?:<pre>\n(.*?)</pre>)?</step-grid>`)
	galleryMark  = regexp.MustCompile(` data-(cover|featured)`)
	tagAttribute = regexp.MustCompile(`([a-z-]+)(?:="([^"]*)")?`)
)

// A post is a sample post in one language. The gallery lists the exported fields.
type post struct {
	Path    string `json:"path"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// The attributes of the figures that the post marks with data-cover and data-featured.
	Cover    map[string]string `json:"cover"`
	Featured map[string]string `json:"featured"`

	name, lang, body string
}

func postFile(name, lang string) string { return strings.TrimSuffix(name+"."+lang, ".en") + ".html" }

// posts adds the sample posts, and returns those of each language.
func (b *builder) posts(files Files) map[string][]post {
	style := files.add("post", ".css", b.bundle("posts/post.css", nil))
	page := strings.Replace(b.read(b.root, "web/posts/post.html"), "post.css", style, 1)
	for name, source := range private.PostPrograms() {
		files["posts/"+name] = []byte(source)
	}
	all := map[string][]post{}
	for lang := range postWords {
		for _, name := range postNames {
			all[lang] = append(all[lang], b.readPost(name, lang))
		}
		for i := range all[lang] {
			p := &all[lang][i]
			files[p.Path] = p.page(page, b.withPosters(p, string(files[site.PosterStyle])), all[lang])
		}
	}
	return all
}

func (b *builder) readPost(name, lang string) post {
	source := "web/posts/" + name + "." + lang + ".html"
	p := post{Path: "posts/" + postFile(name, lang), name: name, lang: lang, body: b.read(b.root, source)}
	p.body = strings.ReplaceAll(p.body, "\r\n", "\n")
	if opening := postOpening.FindStringSubmatch(p.body); opening != nil {
		p.Title, p.Summary = html.UnescapeString(opening[1]), html.UnescapeString(opening[2])
	} else if b.err == nil {
		b.err = fmt.Errorf("%s: start with a heading and a paragraph, each on one line", source)
	}
	return p
}

func (p post) page(template, body string, all []post) []byte {
	var others strings.Builder
	for _, other := range all {
		if other.name != p.name {
			fmt.Fprintf(&others, `<a href="%s">%s</a>`, postFile(other.name, p.lang), html.EscapeString(other.Title))
		}
	}
	other := postWords[p.lang].other
	return []byte(strings.NewReplacer(
		`<html lang="en"`, `<html lang="`+p.lang+`"`, "post:lang", p.lang, "post:body", body, "post:others", others.String(),
		"post:title", html.EscapeString(p.Title), "post:summary", html.EscapeString(p.Summary),
		"post:translation", fmt.Sprintf(`<a href="%s" lang="%s">%s</a>`, postFile(p.name, other), other, postWords[other].language),
	).Replace(template))
}

// withPosters gives each figure of a post its heights, its poster, and its own source for authors.
func (b *builder) withPosters(p *post, style string) string {
	return figureTag.ReplaceAllStringFunc(p.body, func(tag string) string {
		parts := figureTag.FindStringSubmatch(tag)
		attributes := attributesOf(parts[1], parts[2])
		scene := sceneOf(attributes, p.lang)
		figure, err := engine.Open(context.Background(), scene)
		if err != nil {
			b.err = fmt.Errorf("%s: %s: %w", p.Path, tag, err)
			return tag
		}
		written := galleryMark.ReplaceAllString(parts[1], "")
		poster := private.Poster(figure, private.PosterRequest{Style: style})
		style = "" // the first poster holds it for all
		if poster.Heights != "" {
			attributes["heights"] = poster.Heights
			written += ` heights="` + poster.Heights + `"`
		}
		if _, isCover := attributes["data-cover"]; isCover {
			p.Cover = attributes
		}
		if _, isFeatured := attributes["data-featured"]; isFeatured {
			p.Featured = attributes
		}
		tag = strings.Replace(tag, parts[1], written, 1)
		return fmt.Sprintf("%s%s</step-grid>\n<details><summary>%s</summary><pre>%s</pre></details>",
			strings.TrimSuffix(tag, "</step-grid>"), poster.HTML,
			postWords[p.lang].showTag, html.EscapeString("<div>"+tag+"</div>")) // without the div, Markdown would break it
	})
}

// attributesOf takes the input in a tag for one more.
func attributesOf(written, input string) map[string]string {
	attributes := map[string]string{}
	for _, attribute := range tagAttribute.FindAllStringSubmatch(written, -1) {
		attributes[attribute[1]] = html.UnescapeString(attribute[2])
	}
	if input != "" {
		attributes["input"] = html.UnescapeString(input)
	}
	return attributes
}

func sceneOf(attributes map[string]string, lang string) engine.Scene {
	scene := engine.Scene{Lab: attributes["lab"], Options: map[string]string{"lang": lang}}
	for name, value := range attributes {
		if name == "source-src" {
			scene.Options["source"] = private.PostPrograms()[value]
		} else if name != "lab" && name != "id" && !strings.HasPrefix(name, "data-") {
			scene.Options[name] = value
		}
	}
	return scene
}
