// An adventure: the referee's pages, and then the players' handouts.
#import "style.typ": *
#import "entries.typ": *

#show: printed.with(data.title)
#let footer(whose) = context grid(
  columns: (1fr, auto), column-gutter: 12pt,
  fitted(caption(size: 6.4pt, upper(data.title + " · " + whose))), numeral(size: 8pt, counter(page).display()),
)
#set page(margin: (x: 15mm, top: 14mm, bottom: 17mm), footer-descent: 12pt, footer: footer("for the " + data.referee))
#set text(size: 10pt)
#set par(leading: 0.47em, spacing: 0.85em)
#set columns(gutter: 18pt)
#show heading: it => it.body
#show heading.where(level: 1): it => block(above: 17pt, below: 3pt, sticky: true, banner(it.body.text))

#let chapters(all) = for chapter in all {
  heading(chapter.title)
  for one in chapter.entries {
    let whole = one.rows == () and not long((
      one.aloud, one.text, one.facts, one.closing, one.calls.map(call => call.values()),
    ).flatten().join("\n"))
    if chapter.title == "Settings and events" {
      entry(one, major: true)
    } else if whole and one.name != "" {
      block(above: 11pt, breakable: false, entry(one))
    } else { entry(one) }
  }
}

#let masthead = layout(room => block(width: 100%, height: 200pt, clip: true, stroke: (bottom: 2.5pt), {
  sky(data.sky, room.width, 200pt)
  place(top, stack(dir: ltr, spacing: 7pt, stripes(12pt), block(height: 12pt, align(horizon, caption(
    size: 8.5pt, fill: black, text(weight: "bold", tracking: 1.4pt, upper("An adventure for " + data.system)),
  )))))
  let size = if data.title.len() <= 22 { 44pt } else if data.title.len() <= 42 { 32pt } else { 21pt }
  place(bottom, dy: -16pt, block(width: room.width - 215pt, {
    set par(leading: 0.3em)
    block(text(size: size, weight: "bold", words(data.title, limit: room.width - 215pt)))
    block(above: 14pt, par(leading: 4pt, caption(size: 8pt, words(upper(data.themes.slice(0, calc.min(4, data.themes.len())).join(" · ", default: ""))))))
  }))
}))

#let contents = context {
  let all = query(heading).filter(one => one.location().page() > 1)
  let shown = if all.len() > 26 { all.filter(one => one.level == 1) } else { all }
  if shown == () { return }
  block(above: 17pt, breakable: false, {
    block(below: 6pt, banner("Contents"))
    for one in shown {
      show text: set text(size: 10pt, weight: "regular")
      let name = if one.level == 1 { one.body } else { h(10pt) + emph(one.body.child) }
      block(above: 4.5pt, link(one.location(), [#name #box(width: 1fr, repeat(gap: 2pt)[.]) #one.location().page()]))
    }
  })
}

#page(columns: 2, {
  place(top, scope: "parent", float: true, clearance: 16pt, masthead)
  chapters(data.story.filter(chapter => chapter.title != "Outline"))
  if data.story.any(chapter => chapter.title == "Outline") {
    // The outline heads the second column, if the first is unlikely to spill into it.
    if data.story.slice(0, -1).map(chapter => chapter.entries.first().text.len()).sum(default: 0) < 1300 { colbreak(weak: true) }
    chapters(data.story.filter(chapter => chapter.title == "Outline"))
  }
  contents
})

#for (number, sheet) in data.flow.enumerate() {
  page({
    if number == 0 { heading("Flow") } else { banner("Flow, continued") }
    block(height: 1fr, width: 100%, inset: (top: 6pt), layout(room => picture(sheet, room.width, room.height, most: 1.15)))
  })
}

#if data.play != () { page(columns: 2, chapters(data.play)) }

#if data.maps != () {
  page({
    heading("Maps")
    for (number, chart) in data.maps.enumerate() {
      if number > 0 { pagebreak(weak: true) + banner("Maps") }
      block(above: 8pt, layout(room => picture(chart.referee, room.width, if chart.keys == () { 640pt } else { 470pt })))
      if chart.remark != "" { block(above: 8pt, emph(chart.remark)) }
      let note(key) = grid(
        columns: (auto, 1fr), column-gutter: 5pt,
        move(dy: -1.5pt, badge(key.label, round: true, size: 7.5pt)), [#strong(words(key.name + ".")) #prose(key.text)],
      )
      block(above: 12pt, grid(columns: (1fr, 1fr), column-gutter: 18pt, row-gutter: 9pt, ..chart.keys.map(note)))
    }
  })
}

#set page(footer: footer("player handout"))

#if data.briefing != "" {
  page({
    heading("Handout: the briefing")
    block(above: 26pt, width: 100%, stroke: 1.2pt, inset: 34pt, {
      stripes(16pt)
      block(above: 16pt, below: 20pt, par(leading: 0.3em, text(size: 28pt, weight: "bold", words(data.title, limit: 400pt))))
      set text(size: 13pt)
      set par(leading: 0.6em, spacing: 1.2em)
      prose(data.briefing)
    })
  })
}

#if data.clues != () {
  page({
    heading("Handouts: clues to cut out")
    // A card is kept whole, unless it is too long for any page.
    let card(clue) = grid.cell(breakable: long(clue.text), {
      grid(columns: (1fr, auto), text(size: 14pt, weight: "bold", words(clue.name, limit: 180pt)), caption(size: 7pt, clue.label))
      block(above: 7pt, below: 8pt, line(length: 28pt, stroke: 2pt))
      if clue.picture != "" { illustration(clue.picture, 240pt) }
      text(size: 11.5pt, prose(clue.text))
    })
    let cut = (thickness: 0.5pt, dash: "dashed")
    block(above: 14pt, grid(columns: (1fr, 1fr), inset: 17pt, stroke: cut, ..data.clues.map(card)))
  })
}

#for (number, chart) in data.map_handouts.enumerate() {
  page(flipped: chart.wide, {
    if number == 0 { heading("Handouts: maps") } else { banner("Handouts: maps") }
    block(height: 1fr, width: 100%, inset: (top: 14pt), layout(room => picture(chart.picture, room.width, room.height)))
  })
}
