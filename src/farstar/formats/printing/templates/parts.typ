// The parts of a character sheet. `pad` is the space above and below each row.

#import "style.typ": *

// A row's note, which moves to the next line whole.
#let aside(note) = [ ] + box(text(size: 0.8em, style: "italic", fill: quiet, words(note)))

#let masthead(sheet) = {
  let size = 62pt
  let picture = if sheet.portrait == none { emblem(sheet.emblem, size) } else {
    box(stroke: 1pt, radius: 3pt, clip: true, image(sheet.portrait, width: size, height: size, fit: "cover"))
  }
  let name = layout(room => {
    let named(size) = text(size: size, weight: "bold", sheet.name)
    let size = (27pt, 22pt, 18pt, 15pt).find(size => measure(named(size)).width <= room.width)
    if sheet.name == "" { block(height: 22pt, align(bottom, caption("NAME"))) } else if size == none {
      pad(y: 2pt, text(size: 14pt, weight: "bold", words(sheet.name, limit: 300pt)))
    } else { block(height: 22pt, align(bottom, pad(bottom: 2pt, named(size)))) }
  })
  let field((label, value)) = grid.cell(stroke: (bottom: hairline), inset: (bottom: 3pt), {
    block(caption(upper(label)), below: 3.5pt)
    text(size: 11pt, if value == "" { hide("X") } else { words(value) })
  })
  let across = calc.clamp(sheet.identity.len(), 1, 6)
  let shares = range(across).map(i => calc.clamp(sheet.identity.at(i, default: ("", "")).last().len(), 10, 30) * 1fr)
  grid(columns: (size, 1fr), column-gutter: 12pt, picture, {
    grid(
      columns: (auto, 1fr, auto), column-gutter: 6pt, align: horizon,
      caption(size: 7.5pt, fill: black, strong(upper(sheet.system))), line(length: 100%, stroke: 0.9pt), stripes(8pt),
    )
    block(width: 100%, inset: (top: 3pt, bottom: 4pt), stroke: (bottom: if sheet.name == "" { hairline }), name)
    v(3pt)
    grid(columns: shares, column-gutter: 10pt, row-gutter: 4pt, ..sheet.identity.map(field))
  })
}

#let scores(section, sheet, pad, width) = {
  let count = section.values.len()
  let across = calc.max(4, calc.ceil(count / calc.ceil(count / 10)))
  let full-name(value) = text(size: 7.5pt, fill: quiet, if value.short != "" { value.name })
  // If one name is too long for its box, all get two lines.
  let cramped = section.values.any(value => measure(full-name(value)).width > width / across - 14pt)
  let (height, foot) = (36pt + 4 * pad, if cramped { 12.5pt } else { 5pt })
  let score(value) = plate(height + foot - 5pt, grid(
    columns: 100%, rows: (auto, 1fr, foot), align: center + horizon,
    fitted(numeral(size: 7.5pt, if value.short == "" { value.name } else { value.short })),
    if not sheet.blank { fitted(numeral(size: height * 0.42, value.text) + sign(value.sign)) },
    {
      set par(leading: 2pt)
      let (first, ..rest) = value.name.split(" ")
      fitted(full-name(if cramped and rest != () { value + (name: first + "\n" + rest.join(" ")) } else { value }))
    },
  ))
  banner(section.title)
  v(4pt)
  grid(columns: (1fr,) * across, gutter: 5pt, ..section.values.map(score))
}

// Boxes to tick off, in tens. Faint ones leave room to grow.
#let track(pool, blank) = layout(room => {
  let tens = if room.width > 300pt { 5 } else { 2 }
  let most = if tens == 5 { 150 } else { 60 }
  let worth = calc.max(1, calc.ceil(pool.points / most))
  let (boxes, ticked) = (calc.ceil(pool.points / worth), calc.floor(pool.spent / worth))
  let rows = calc.max(if blank and tens == 2 { 3 } else { 2 }, calc.ceil(boxes / 10 / tens))
  let step = (room.width - (tens - 1) * 4pt - tens * 1.5pt) / tens / 10
  let side = step - 1.3pt
  let ten(first) = block(width: 100%, height: side + 6pt, {
    for i in range(10) {
      let (own, x) = (first + i < boxes, i * step + if i >= 5 { 1.5pt } else { 0pt })
      let stroke = if own { 0.7pt } else if blank { 0.5pt + quiet } else { 0.3pt + luma(205) }
      place(dx: x, square(size: side, stroke: stroke))
      if own and first + i < ticked { place(dx: x, line(start: (0pt, side), end: (side, 0pt), stroke: 1pt)) }
    }
    if blank or first + 10 <= boxes { place(bottom + right, dx: -1pt, caption(size: 4.8pt, str((first + 10) * worth))) }
  })
  grid(columns: (1fr,) * tens, column-gutter: 4pt, row-gutter: 2pt, ..range(rows * tens).map(i => ten(i * 10)))
  if worth > 1 { caption("Each box is " + str(worth) + " points.") }
})

#let pool(pool, sheet) = {
  let dial(label, body) = plate(31pt, {
    place(top + center, dy: -1pt, caption(label))
    align(center + bottom, fitted(body))
  })
  banner(pool.name + if pool.condition != "" { ": " + pool.condition })
  v(4pt)
  grid(
    columns: (40pt, 40pt, 1fr), column-gutter: (4pt, 7pt), align: horizon,
    dial("FULL", if not sheet.blank { numeral(size: 17pt, pool.maximum.text) + sign(pool.maximum.sign) }),
    dial("NOW", numeral(size: 17pt, pool.current)),
    track(pool, sheet.blank),
  )
}

#let stat(value, sheet, pad) = block(
  width: 100%, breakable: false, stroke: (bottom: hairline), inset: (x: 2pt, y: pad + 0.4pt),
  layout(room => {
    let name = words(value.name) + if value.short != "" { [ ] + caption(value.short) }
    let shown = if sheet.blank { text(size: 0.8em, fill: quiet, value.text) } else if value.text.len() > 16 {
      strong(words(value.text))
    } else { numeral(value.text) }
    let width = calc.min(measure(shown + sign(value.sign)).width + 0.1pt, room.width * 0.62)
    grid(columns: (1fr, width), column-gutter: 4pt, align: (left + horizon, right + horizon), name, shown + sign(value.sign))
  }),
)

// Natural widths with the slack shared out, or an even squeeze if the table is too wide.
#let column-widths(section, rows, width) = {
  let natural = range(section.columns.len()).map(i => calc.max(..rows.map(row => measure(row.at(i)).width)) + 7pt)
  if section.rows == () { natural = natural.map(one => calc.max(one, if section.wide { 45pt } else { 26pt })) }
  let (slack, rest) = (width - natural.sum(), natural.slice(1))
  if section.wide and slack > 0pt {
    (1fr, ..rest.map(one => one + slack / (natural.len() + 1)))
  } else if slack > 0pt or rest.sum(default: 0pt) < width * 0.5 {
    (1fr, ..rest)
  } else { natural.map(_ => auto) }
}

#let listing(section, pad, width, lines) = {
  let count = section.columns.len()
  let limit = calc.min(85pt, width / count + if count == 3 { 20pt } else { 0pt })
  let drawn(row) = range(count).map(i => {
    let cell = row.cells.at(i, default: (text: "", sign: "", number: false))
    let body = words(cell.text, limit: limit)
    if cell.number and cell.text.len() <= 16 { body = numeral(body) } else if row.heading { body = strong(body) }
    body += sign(cell.sign)
    if i == 0 and row.note != "" { body += aside(row.note) }
    body
  })
  let (heads, rows) = (section.columns.map(caption), section.rows.map(drawn))
  let numbers(i) = section.rows.all(row => row.cells.at(i, default: (text: "")).text.len() <= 12)
  let aligns = range(count).map(i => if i == 0 or section.wide or not numbers(i) { left } else { right })
  let cells = section.rows.zip(rows).map(((row, cells)) => cells.map(
    table.cell.with(fill: if row.heading { tint }, breakable: row.cells.any(cell => cell.text.len() > 300)),
  ))
  table(
    columns: column-widths(section, (heads, ..rows), width),
    align: aligns, inset: (x: 3pt, y: pad),
    stroke: (x, y) => (bottom: hairline, left: if x > 0 { 0.3pt + luma(210) }),
    table.header(
      table.cell(colspan: count, inset: 0pt, stroke: none, banner(section.title)),
      ..heads.map(table.cell.with(inset: (x: 3pt, top: 3.5pt, bottom: 2.5pt))),
    ),
    ..cells.flatten(),
    ..(table.cell(inset: 0pt, block(height: pitch)),) * (count * lines),
  )
}

#let entry(row, pad) = block(width: 100%, stroke: (bottom: hairline), inset: (x: 2pt, y: pad + 0.4pt), {
  let (name, ..rest) = row.cells
  strong(words(name.text)) + sign(name.sign)
  for cell in rest {
    h(0.2em) + [ ]
    if cell.number { numeral(words(cell.text)) } else { text(size: 0.94em, words(cell.text, limit: 140pt)) }
    sign(cell.sign)
  }
  if row.note != "" { aside(row.note) }
})

// Any section at a given width. A list of numbers runs in `across` columns; `spare` is extra ruled lines.
#let drawn(section, sheet, pad, width, across: 1, gutter: 0pt, spare: 0) = {
  if section.kind == "scores" { block(breakable: false, scores(section, sheet, pad, width)) } else if section.kind == "table" {
    listing(section, pad, width, section.lines + spare)
  } else if section.kind == "prose" {
    banner(section.title)
    for row in section.rows { entry(row, pad) }
    ruled(section.lines + spare)
  } else {
    banner(section.title)
    let stats = section.values.map(value => stat(value, sheet, pad))
    if across == 1 { stats.join() } else {
      grid(columns: (1fr,) * across, column-gutter: gutter, ..stats.chunks(calc.ceil(stats.len() / across)).map(array.join))
    }
  }
}
