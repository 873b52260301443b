check.other_cards: {ja: "このファイルに誤りがあり、一部のカードや地形を読み込めていません。", en: "This file has mistakes, so some of its cards or terrain could not be used."}

# Cards' pictures
art.damaged: {ja: "画像が壊れているか、PNG・SVGではありません。", en: "The picture is damaged, or is not PNG or SVG."}
art.too_large: {ja: "画像が{width}×{height}ピクセルあります。縦横とも{side}ピクセルまでにしてください。", en: "The picture is {width}×{height} pixels. The limit is {side} a side."}
art.suffix: {ja: "カードの絵に使えるのは .png と .svg だけです。", en: "Only .png and .svg files serve as cards’ pictures."}
art.missing: {ja: "「{name}」という絵がないので、代わりの絵になります。{hint}", en: "There is no picture “{name}”, so the card gets a stand-in. {hint}"}
art.put: {ja: "この名前の .png か .svg を art フォルダーに入れてください。", en: "Put a .png or .svg of that name in the art folder."}

cards.reloaded: {ja: "カードを読み込み直しました。", en: "Your cards have been read again."}
cards.reloaded_badly: {ja: "カードを読み込み直しましたが、誤りがあります。gearfront check で調べられます。", en: "Your cards have been read again, but have mistakes. “gearfront check” lists them."}
