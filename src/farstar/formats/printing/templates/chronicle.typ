// A campaign's chronicle: its evenings, and then its journal.
#import "style.typ": *
#import "entries.typ": badge, sky, small-caps

#show: printed.with(data.title + ": the chronicle")
#set page(margin: (x: 15mm, top: 14mm, bottom: 17mm), columns: 2, footer-descent: 12pt, footer: context grid(
  columns: (1fr, auto), column-gutter: 12pt,
  fitted(caption(size: 6.4pt, upper(data.title + " · " + data.edition))), numeral(size: 8pt, counter(page).display()),
))
#set text(size: 10pt)
#set par(leading: 0.47em)
#set columns(gutter: 18pt)
#show heading: it => it.body
#show heading.where(level: 1): it => block(above: 17pt, below: 3pt, sticky: true, banner(it.body.text))

#let styled(span) = {
  let body = words(span.text, limit: 170pt)
  if "code" in span.styles { body = text(font: mono, size: 0.85em, body) }
  if "bold" in span.styles { body = strong(body) }
  if "italic" in span.styles { body = emph(body) }
  if "strike" in span.styles { body = strike(body) }
  body
}

#let written(lines) = for (number, line) in lines.enumerate() {
  block(above: if line.gap or number == 0 { 0.75em } else { 0.47em }, inset: (left: calc.min(line.depth, 4) * 1.3em), {
    if line.marker != "" { place(dx: -3.3em, box(width: 3em, align(right, line.marker))) }
    line.spans.map(styled).join()
  })
}

#place(top, scope: "parent", float: true, clearance: 16pt, layout(room => {
  block(width: 100%, height: 200pt, clip: true, stroke: (bottom: 2.5pt), {
    sky(data.sky, room.width, 200pt)
    place(top, stack(dir: ltr, spacing: 7pt, stripes(12pt), block(height: 12pt, align(horizon, caption(
      size: 8.5pt, fill: black, text(weight: "bold", tracking: 1.4pt, upper("The chronicle, " + data.edition)),
    )))))
    let size = if data.title.len() <= 22 { 44pt } else if data.title.len() <= 42 { 32pt } else { 21pt }
    place(bottom, dy: -16pt, block(width: room.width - 215pt, {
      set par(leading: 0.3em)
      block(text(size: size, weight: "bold", words(data.title, limit: room.width - 215pt)))
      block(above: 14pt, par(leading: 4pt, caption(size: 8pt, upper(data.system + " · to " + data.date))))
    }))
  })
}))

#if data.party != () {
  heading("The party")
  block(above: 7pt, words(data.party.join(", ", last: " and "), limit: 170pt))
}

#heading("Evenings")
#if data.evenings == () { block(above: 7pt, emph("None has been played yet.")) }
#for evening in data.evenings {
  block(above: 14pt, sticky: true, grid(
    columns: (auto, 1fr), column-gutter: 5pt, align: horizon, badge(evening.number, size: 11pt),
    heading(level: 2, text(size: 14pt, weight: "bold", words(evening.title, limit: 170pt))),
  ))
  block(above: 6pt, sticky: evening.recap != (), caption(size: 6.4pt, upper(evening.dates)))
  written(evening.recap)
}

#for chapter in data.chapters {
  heading(chapter.title)
  for entry in chapter.entries {
    let more = entry.picture != "" or entry.text != () or entry.secret != ()
    block(above: 12pt, sticky: more, width: 100%, stroke: (bottom: hairline), inset: (bottom: 3.5pt), grid(
      columns: (1fr, auto), column-gutter: 5pt, align: horizon,
      text(size: 11pt, weight: "bold", words(entry.name, limit: 130pt)),
      [#if entry.hidden { badge("SECRET", size: 6pt) } #caption(size: 6.4pt, upper(entry.date))],
    ))
    if entry.picture != "" {
      block(above: 6pt, width: 100%, layout(room => {
        let own = measure(image(entry.picture))
        let factor = calc.min(room.width / own.width, 150pt / own.height)
        align(center, image(entry.picture, width: own.width * factor, height: own.height * factor))
      }))
    }
    written(entry.text)
    if entry.secret != () {
      block(above: 7pt, width: 100%, fill: tint, stroke: (left: 2pt), inset: (x: 7pt, y: 6pt), {
        block(sticky: true, small-caps("Secret"))
        written(entry.secret)
      })
    }
  }
}
