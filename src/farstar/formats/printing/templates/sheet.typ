// Lays out character sheets of any system. Scores, pools, numbers and wide tables run across the page; lists and
// prose share three columns below them, and ruled lines take up the room that is left.

#import "style.typ": *
#import "parts.typ": entry, masthead, pool
#import "parts.typ" as parts

#let gutter = 11pt
// Tried in turn until the sheet fits one page with `lines` to spare.
#let densities = (
  (size: 9.5pt, pad: 3.2pt, lines: 4),
  (size: 9pt, pad: 2.6pt, lines: 2),
  (size: 8.5pt, pad: 2.1pt, lines: 0),
  (size: 8pt, pad: 1.8pt, lines: 0),
)
#let thirds = grid.with(columns: (1fr,) * 3, column-gutter: gutter)

#let styled(span) = {
  let body = words(span.text, limit: 120pt)
  if "code" in span.styles { body = text(font: mono, size: 0.85em, body) }
  if "bold" in span.styles { body = strong(body) }
  if "italic" in span.styles { body = emph(body) }
  if "strike" in span.styles { body = strike(body) }
  body
}

// A player's notes. A single line runs on from their name.
#let noted(row, pad) = block(width: 100%, stroke: (bottom: hairline), inset: (x: 2pt, y: pad + 0.4pt), {
  strong(words(row.cells.first().text))
  set text(size: 0.94em)
  for line in row.lines {
    let body = line.spans.map(styled).join()
    if row.lines.len() == 1 and line.depth == 0 { h(0.2em) + [ ] + body } else {
      let indent = calc.min(line.depth, 4) * 1.3em
      block(above: if line.gap { 0.8em } else { 0.42em }, inset: (left: indent), {
        if line.marker != "" { place(dx: -3.3em, box(width: 3em, align(right, line.marker))) }
        if body == none { hide("X") } else { body }
      })
    }
  }
})

#let drawn(section, sheet, pad, width, spare: 0, ..rest) = if section.rows.any(row => row.lines != none) {
  banner(section.title)
  for row in section.rows { if row.lines == none { entry(row, pad) } else { noted(row, pad) } }
  ruled(section.lines + spare)
} else { parts.drawn(section, sheet, pad, width, spare: spare, ..rest) }

// Shares blocks among three columns, tallest first into the shortest, and keeps them in reading order.
#let packed(blocks, gap) = {
  let columns = ((height: -gap, blocks: ()),) * 3
  for (place, one) in blocks.enumerate().sorted(key: ((_, one)) => -one.height) {
    let shortest = range(3).sorted(key: i => columns.at(i).height).first()
    columns.at(shortest).height += one.height + gap
    columns.at(shortest).blocks.push(one + (place: place))
  }
  columns
    .filter(column => column.blocks != ())
    .map(column => column + (blocks: column.blocks.sorted(key: one => one.place)))
    .sorted(key: column => column.blocks.first().place)
}

// Shares spare lines among a column's blocks, by the appetite of each.
#let filled(column, room, gap) = {
  let lines = calc.max(0, calc.floor((room - column.height) / pitch))
  let appetite = column.blocks.map(one => one.appetite).sum()
  for (i, one) in column.blocks.enumerate() {
    let share = if one.appetite == 0 { 0 } else { calc.floor(lines * one.appetite / appetite) }
    (lines, appetite) = (lines - share, appetite - one.appetite)
    if i > 0 { v(gap) }
    (one.with-lines)(share)
  }
  ruled(lines)
}

#let plan(sheet, density, room) = {
  let (pad, gap, third) = (density.pad, density.pad * 2.8, (room.width - 2 * gutter) / 3)
  let sized(body) = {
    set text(size: density.size)
    body
  }
  let whole(section, spare: 0) = sized(drawn(section, sheet, pad, room.width, across: 3, gutter: gutter, spare: spare))
  let narrow(section) = {
    let least = if section.kind != "stats" and section.rows == () and section.lines == 0 { 2 } else { 0 }
    let with-lines(spare) = sized(drawn(section, sheet, pad, third, spare: least + spare))
    let body = with-lines(0)
    (body: body, with-lines: with-lines, height: measure(body, width: third).height, appetite: section.appetite)
  }
  let of(kind) = sheet.sections.filter(section => section.kind == kind)

  let bands = (masthead(sheet), ..of("scores").map(whole))
  for pair in sheet.pools.chunks(2) {
    bands.push(grid(columns: (1fr,) * pair.len(), column-gutter: gutter, ..pair.map(one => pool(one, sheet))))
  }
  // Short lists of numbers go side by side in threes. Any left over join the columns below.
  let short = of("stats").filter(section => section.values.len() <= 8)
  let below = short.slice(short.len() - calc.rem(short.len(), 3))
  bands += of("stats").filter(section => section not in short).map(whole)
  let beside = packed(short.filter(section => section not in below).map(narrow), gap)
  if beside != () { bands.push(thirds(..beside.map(column => filled(column, 0pt, gap)))) }
  let wide = of("table").filter(section => section.wide)
  let upper(spare) = for band in bands + wide.map(whole.with(spare: spare)) {
    block(width: 100%, band) + v(gap, weak: true)
  }

  let blocks = sheet.sections.filter(s => s in below or s.kind in ("table", "prose") and not s.wide).map(narrow)
  let columns = packed(blocks, gap)
  let left = room.height - measure(upper(0), width: room.width).height - gap - 1pt
  let slack = left - calc.max(0pt, ..columns.map(column => column.height))
  let spare = if sheet.blank or wide == () { 0 } else { calc.clamp(calc.floor(slack / pitch / wide.len() / 2), 0, 3) }
  let left = left - spare * wide.len() * pitch
  (
    fits: slack >= density.lines * pitch,
    // Splitting a list between columns repeats its title.
    flows: blocks.map(one => one.height + gap).sum(default: 0pt) + 90pt <= 3 * left,
    page: () => upper(spare) + thirds(..columns.map(column => filled(column, left, gap))),
    flowing: () => upper(0) + std.columns(3, gutter: gutter, {
      blocks.map(one => one.body).join(v(gap, weak: true))
      block(height: 1fr, layout(rest => ruled(calc.floor(rest.height / pitch))))
    }),
  )
}

#let laid-out(sheet, room) = {
  for density in densities {
    let tried = plan(sheet, density, room)
    if tried.fits { return (tried.page)() }
    if tried.flows and density.lines == 0 { return (tried.flowing)() }
  }
  (plan(sheet, densities.at(1), room).flowing)()
}

#let footer(sheet, place) = context {
  let (first, last) = (<first>, <last>).map(label => query(label).at(place).location().page())
  let letters = sheet.name.clusters()
  let name = if letters.len() > 40 { letters.slice(0, 39).join() + "…" } else { sheet.name }
  block(below: 3pt, text(size: 7pt, fill: quiet, if sheet.legend == "" { hide("X") } else { sheet.legend }))
  block(stroke: (top: 0.9pt), inset: (top: 3pt), grid(
    columns: (1fr, auto),
    caption(fill: black, strong(name)),
    caption("Farstar · " + sheet.system + " · page " + str(here().page() - first + 1) + " of " + str(last - first + 1)),
  ))
}

#show: printed.with(data.title)

#for (number, sheet) in data.sheets.enumerate() {
  page(footer: footer(sheet, number), context {
    let room = (width: page.width - 2 * side-margin, height: page.height - top-margin - bottom-margin)
    [#metadata(none)<first>]
    laid-out(sheet, room)
    place[#metadata(none)<last>]
  })
}
