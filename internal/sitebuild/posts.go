package sitebuild

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
)

// postNames are the sample posts in the folder web/posts, in the order in which they are listed.
var postNames = []string{"right-hand", "connectors", "bricks"}

var postWords = map[string]struct{ language, other, showTag string }{
	"en": {"English", "ko", "This figure's tag"},
	"ko": {"한국어", "en", "이 그림의 태그"},
}

var (
	postOpening  = regexp.MustCompile(`^<h1>(.*)</h1>\s*<p>(.*)</p>`)
	figureTag    = regexp.MustCompile(`(?s)<step-grid([^>]*)>(?:<pre>\n(.*?)</pre>)?</step-grid>`)
	tagAttribute = regexp.MustCompile(`([a-z-]+)(?:="([^"]*)")?`)
)

// A post is a sample post in one language. The gallery lists the exported fields.
type post struct {
	Path    string `json:"path"`
	Title   string `json:"title"`
	Summary string `json:"summary"`

	name, lang, body string
}

func postFile(name, lang string) string { return strings.TrimSuffix(name+"."+lang, ".en") + ".html" }

// posts adds the sample posts, and returns those of each language.
func (b *builder) posts(files Files) map[string][]post {
	style := files.add("post", ".css", b.bundle("posts/post.css", nil))
	page := strings.Replace(b.read(b.root, "web/posts/post.html"), "post.css", style, 1)
	all := map[string][]post{}
	for lang := range postWords {
		for _, name := range postNames {
			all[lang] = append(all[lang], b.readPost(name, lang))
		}
		for _, p := range all[lang] {
			files[p.Path] = p.page(page, b.withFallbacks(files, p), all[lang])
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

// withFallbacks gives each figure of a post a picture for readers without JavaScript, and its own source for authors.
func (b *builder) withFallbacks(files Files, p post) string {
	count := 0
	return figureTag.ReplaceAllStringFunc(p.body, func(tag string) string {
		scene := sceneOf(tag, p.lang)
		link, _ := scene.Link("../") // Open reports a bad scene
		scene.Options["step"] = "end"
		figure, err := engine.Open(context.Background(), scene)
		if err != nil {
			b.err = fmt.Errorf("%s: %s: %w", p.Path, tag, err)
			return tag
		}
		count++
		picture := fmt.Sprintf("%s.%s.%d.svg", p.name, p.lang, count)
		files["posts/"+picture] = figure.SVG(0)
		return fmt.Sprintf(`%s<a slot="fallback" href="%s"><img src="%s" alt="%s" loading="lazy"></a></step-grid>`+
			"\n<details><summary>%s</summary><pre>%s</pre></details>",
			strings.TrimSuffix(tag, "</step-grid>"), html.EscapeString(link), picture, html.EscapeString(scene.Options["caption"]),
			postWords[p.lang].showTag, html.EscapeString("<div>"+tag+"</div>")) // without the div, Markdown would break it
	})
}

func sceneOf(tag, lang string) engine.Scene {
	parts, options := figureTag.FindStringSubmatch(tag), map[string]string{"lang": lang}
	for _, attribute := range tagAttribute.FindAllStringSubmatch(parts[1], -1) {
		options[attribute[1]] = html.UnescapeString(attribute[2])
	}
	if parts[2] != "" {
		options["input"] = html.UnescapeString(parts[2])
	}
	scene := engine.Scene{Lab: options["lab"], Options: options}
	delete(options, "lab")
	return scene
}
