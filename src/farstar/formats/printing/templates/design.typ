// The data sheet of a robot or a computer.
#import "style.typ": *
#import "entries.typ": entry

#show: printed.with(data.title)
#set page(margin: (x: 25mm, top: 20mm, bottom: 20mm))
#set text(size: 11pt)

#banner(data.system)
#block(above: 12pt, below: 14pt, text(size: 24pt, weight: "bold", words(data.title, limit: 400pt)))
#for one in data.entries { entry(one) }
#v(14pt)
#for line in data.legend { block(above: 4pt, caption(size: 7pt, line)) }
