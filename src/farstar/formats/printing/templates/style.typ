// The look that all of Farstar's documents share.
// Both fonts are built into typst, so a page is laid out alike on every machine.

#let data = json(bytes(sys.inputs.data))

#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"
#let quiet = luma(75)
#let tint = luma(235)
#let hairline = 0.4pt + luma(165)

#let (side-margin, top-margin, bottom-margin) = (11mm, 10mm, 15mm)

#let printed(title, body) = {
  set document(title: title)
  let margins = (x: side-margin, top: top-margin, bottom: bottom-margin)
  set page(paper: sys.inputs.paper, margin: margins, footer-descent: 3pt)
  // Ligatures would spoil searching and copying.
  set text(font: serif, size: 9.5pt, ligatures: false)
  set par(leading: 0.42em, spacing: 0.7em)
  set block(spacing: 0pt)
  body
}

// A user's text. A word wider than `limit` may break anywhere, so that it cannot leave its box.
#let words(string, limit: 85pt) = if string.contains(regex("\S{11}")) {
  for found in string.matches(regex("\S{11,}|(?:\S{1,10}(?:\s+|$)|\s+)+")) {
    let piece = found.text
    if piece.contains(regex("\s")) { piece } else {
      context if measure(piece).width <= limit { piece } else { piece.clusters().map(box).join() }
    }
  }
} else { string }

#let caption(body, size: 5.8pt, fill: quiet) = text(font: mono, size: size, fill: fill, tracking: 0.2pt, body)
#let numeral(body, size: 0.88em) = text(font: mono, weight: "bold", size: size, top-edge: 0.74em, body)
#let sign(mark) = if mark != "" {
  text(font: serif, weight: "regular", size: 6.5pt, fill: quiet, baseline: -2pt, sym.wj + mark)
}

// One line, made smaller if it is too wide.
#let fitted(body) = layout(room => {
  let natural = measure(body).width
  if natural <= room.width { body } else {
    scale(room.width / natural * 100%, reflow: true, box(width: natural + 0.1pt, body))
  }
})

#let emblem(svg, size) = image(bytes(svg.replace("currentColor", "#000")), format: "svg", width: size)

// Three slanted bars, as on a ship's hull.
#let stripes(height) = stack(dir: ltr, spacing: -height * 0.22, ..(0.42, 0.28, 0.14).map(share => {
  let (slant, width) = (height * 0.5, height * share)
  polygon(fill: black, (slant, 0pt), (slant + width, 0pt), (width, height), (0pt, height))
}))

// A section's title on a slanted tab.
#let banner(title) = block(width: 100%, sticky: true, stroke: (bottom: 0.9pt), layout(room => {
  let label = text(font: mono, weight: "bold", size: 7pt, tracking: 0.6pt, fill: white, upper(title))
  let (width, height) = (calc.min(measure(label).width + 9pt, room.width - 22pt), 11pt)
  place(polygon(fill: black, (0pt, 0pt), (width + height / 2, 0pt), (width, height), (0pt, height)))
  place(dx: width + height * 0.28, stripes(height))
  block(width: width, height: height, inset: (x: 4pt), align(horizon, fitted(label)))
}))

#let pitch = 14pt
#let ruled(count) = for _ in range(count) { block(width: 100%, height: pitch, stroke: (bottom: hairline)) }

// A box with two corners cut off.
#let plate(height, body) = layout(room => {
  let (width, cut) = (room.width, 6pt)
  let corners = ((cut, 0pt), (width, 0pt), (width, height - cut), (width - cut, height), (0pt, height), (0pt, cut))
  place(polygon(stroke: 1pt, ..corners))
  block(width: width, height: height, inset: (x: 3pt, y: 4.5pt), body)
})
