// The pieces of an adventure booklet.
#import "style.typ": *

#let prose(string) = string.trim().split(regex("\n\s*")).map(one => words(one, limit: 170pt)).join(parbreak())
// Too long to be sure of fitting in one column.
#let long(string) = string.len() + 60 * string.matches("\n").len() > 1200
#let small-caps(string) = caption(size: 6.4pt, fill: black, text(weight: "bold", upper(string)))
#let fact((label, string)) = block(above: 6.4pt, [#small-caps(label)#h(4pt)#prose(string)])

#let badge(label, round: false, size: 8.5pt) = box(
  fill: black, radius: if round { 50% } else { 0pt }, inset: (x: size * 0.42, y: size * 0.32), baseline: size * 0.32,
  text(font: mono, weight: "bold", size: size, fill: white, label),
)

#let icon(kind) = if kind in data.icons {
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-6 -6 12 12'><path fill-rule='evenodd' d='"
  box(baseline: 1.2pt, image(bytes(svg + data.icons.at(kind) + "'/></svg>"), format: "svg", width: 7pt))
  h(2.5pt)
}

#let aloud(string) = block(
  above: 5pt, below: 7pt, width: 100%, fill: tint, stroke: (left: 2pt), inset: (x: 7pt, y: 6pt),
  breakable: long(string), emph(prose(string)),
)

#let title-line(entry, name) = grid(
  columns: (auto, 1fr, auto), align: (left, left + horizon, right + horizon),
  if entry.label != "" { pad(right: 5pt, name.first()) }, name.last(),
  if entry.tag != "" { pad(left: 4pt, icon(entry.tag) + caption(size: 6.4pt, upper(entry.tag))) },
)

#let check(call) = block(above: 8pt, width: 100%, stroke: (left: 0.7pt), inset: (left: 6pt, y: 1.5pt), {
  block(sticky: call.facts != (), [#numeral(size: 7.8pt, words(call.name))#h(4pt)#emph(words(call.about))])
  call.facts.map(fact).join()
})

#let statistics(entry) = block(above: 7pt, width: 100%, stroke: 0.7pt, inset: 6pt, breakable: entry.calls.len() > 6, {
  let (short, long) = (true, false).map(fits => entry.numbers.filter(pair => (pair.last().len() <= 10) == fits))
  let cell((label, string)) = box(inset: (right: 9pt), stack(spacing: 3pt, caption(upper(label)), numeral(size: 8.6pt, string)))
  par(leading: 6pt, short.map(cell).join())
  v(2pt)
  long.map(fact).join()
  if entry.calls != () { block(above: 5pt, line(length: 100%, stroke: hairline)) }
  for call in entry.calls { block(above: 5.5pt, [#strong(words(call.name))#h(4pt)#words(call.about)]) }
})

#let dice-table(entry) = block(above: 5pt, table(
  columns: (auto, 1fr), align: (center, left), stroke: none, inset: (x: 5pt, y: 4pt),
  fill: (_, y) => if calc.odd(y) { tint },
  table.header(small-caps(entry.dice), small-caps("Result")), table.hline(stroke: 0.7pt),
  ..entry.rows.map(((roll, string)) => (numeral(roll), prose(string))).flatten(),
  table.hline(stroke: 0.7pt),
))

// As wide as its column, unless that would make it taller than `tallest`.
#let illustration(name, tallest) = block(above: 7pt, below: 7pt, width: 100%, breakable: false, layout(room => {
  let own = measure(image(name))
  let width = calc.min(room.width, tallest * (own.width / own.height))
  align(center, box(stroke: 0.7pt, image(name, width: width)))
}))

#let entry(one, major: false) = {
  if major {
    let name = heading(level: 2, text(size: 14pt, weight: "bold", words(one.name, limit: 170pt)))
    block(above: 15pt, sticky: true, title-line(one, (badge(one.label, size: 11pt), name)))
  } else if one.name != "" {
    let label = if one.tag in data.icons { numeral(size: 9.5pt, one.label) } else { badge(one.label, round: true, size: 7.5pt) }
    let name = text(size: 11pt, weight: "bold", words(one.name, limit: 150pt))
    block(above: 11pt, sticky: true, stroke: (bottom: hairline), inset: (bottom: 3.5pt), title-line(one, (label, name)))
  }
  if one.at("picture", default: "") != "" { illustration(one.picture, if major { 190pt } else { 130pt }) }
  if one.aloud.trim() != "" { aloud(one.aloud) }
  if one.text.trim() != "" { block(above: if one.name == "" { 7pt } else { 5pt }, prose(one.text)) }
  one.facts.map(fact).join()
  if one.numbers != () { statistics(one) } else { one.calls.map(check).join() }
  one.closing.map(fact).join()
  if one.rows != () { dice-table(one) }
  for event in one.events { entry(event) }
}

// As large as fits, but never blown up past `most` times its own size.
#let picture(name, width, height, most: 1.6) = context {
  let own = measure(image(name))
  let factor = calc.min(width / own.width, height / own.height, most)
  align(center, image(name, width: own.width * factor))
}

// A planet, its orbits and moons among the stars, placed by `seed` so that each title has its own sky.
#let sky(seed, width, height) = {
  let chance(n) = calc.fract(calc.abs(calc.sin(n * 12.9898 + calc.rem(seed, 9973))) * 43758.5453)
  let disc(x, y, radius, ..style) = place(dx: x - radius, dy: y - radius, circle(radius: radius, ..style))
  let (x, y, radius) = (width - 72pt, height - 38pt, 84pt)
  for n in range(70) {
    let (across, down) = (chance(2 * n), chance(2 * n + 1))
    if across > 0.62 { disc(across * width, down * height, 0.35pt + chance(n + 200) * 0.6pt, fill: black) }
  }
  for (n, orbit) in (radius + 20pt, radius + 44pt).enumerate() {
    disc(x, y, orbit, stroke: (thickness: 0.5pt, dash: if n == 1 { "dotted" }))
    let angle = -75deg - 55deg * chance(300 + n)
    disc(x + orbit * calc.cos(angle), y + orbit * calc.sin(angle), 8pt - 3pt * n, fill: (black, white).at(n), stroke: 1pt)
  }
  place(dx: x - radius, dy: y - radius, block(
    width: 2 * radius, height: 2 * radius, radius: radius, clip: true, fill: white, stroke: 1.4pt,
    for n in range(22) { place(dy: 14pt + n * 7pt, line(length: 2 * radius, stroke: 0.3pt + n * 0.36pt)) },
  ))
}
