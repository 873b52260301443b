# Commands
cli.pack: {ja: "フォルダー、キャンペーン、シナリオ、マップを、人に渡せる1つのファイルにまとめる", en: "make one file to share a folder, a campaign, a scenario or a map"}
cli.pack.source: {ja: "フォルダー、キャンペーンのファイル、またはシナリオかマップの名前かファイル", en: "a folder, a campaign's file, or a scenario's or a map's name or file"}
cli.pack.output: {ja: "書き出すzipファイル", en: "the zip to write"}
cli.pack.name: {ja: "パックの名前（省くと、まとめるものの名前）", en: "the pack's name; by default that of what is packed"}
cli.install: {ja: "パックを追加する", en: "add a pack"}
cli.install.file: {ja: "パックのzipファイル", en: "the pack's zip"}
pack.made: {ja: "パック「{name}」（{contents}）を作りました: {file}", en: "Made the pack “{name}” ({contents}): {file}"}
pack.installed: {ja: "パック「{name}」（{contents}）を追加しました。", en: "Added the pack “{name}” ({contents})."}
pack.replaced: {ja: "パック「{name}」（{contents}）を入れ替えました。", en: "Replaced the pack “{name}” ({contents})."}
pack.count.scenarios: {ja: "シナリオ{n}本", en: "{n} scenarios", en1: "1 scenario"}
pack.count.campaigns: {ja: "キャンペーン{n}本", en: "{n} campaigns", en1: "1 campaign"}
pack.count.maps: {ja: "マップ{n}枚", en: "{n} maps", en1: "1 map"}
pack.count.squads: {ja: "部隊{n}隊", en: "{n} squads", en1: "1 squad"}

# Refusals
pack.damaged: {ja: "zipファイルではないか、壊れています。もう一度受け取ってください。", en: "This is not a zip, or it is damaged. Ask for it again."}
pack.password: {ja: "パスワード付きのzipは開けません。", en: "A zip with a password cannot be opened."}
pack.compression: {ja: "この圧縮方式は開けません。標準の方式（Deflate）でzipを作り直してください。", en: "This kind of compression cannot be opened. Zip it again with the usual one, Deflate."}
pack.escapes: {ja: "「{name}」はパックの外に書き込もうとしています。", en: "“{name}” would be written outside the pack."}
pack.link: {ja: "「{name}」はリンクです。パックに入れられるのは、ふつうのファイルだけです。", en: "“{name}” is a link. A pack holds only ordinary files."}
pack.outside: {ja: "「{file}」はパックの外にあります。パックから使えるのは、パックの中のファイルだけです。", en: "“{file}” is outside the pack. A pack may name only its own files."}
pack.twice: {ja: "「{name}」という名前のファイルが2つあります（大文字と小文字は区別しません）。", en: "Two files are called “{name}”, letter case aside."}
pack.nested: {ja: "パックの中に別のパックがあります: {name}", en: "There is another pack inside this one: {name}"}
pack.bad_name: {ja: "「{name}」は、Windowsではファイル名にできません。", en: "“{name}” cannot be a file's name on Windows."}
pack.long_path: {ja: "「{name}」は長すぎます。フォルダー名を含めて{limit}文字までです。", en: "“{name}” is too long. The limit is {limit} characters, with its folders."}
pack.too_many_files: {ja: "ファイルが多すぎます。パックに入るのは{limit}個までです。", en: "There are too many files. A pack holds at most {limit}."}
pack.too_many_of_a_kind: {ja: "パックに入るマップ、部隊、シナリオ、キャンペーンは、それぞれ{limit}個までです。", en: "A pack holds at most {limit} each of maps, squads, scenarios and campaigns."}
pack.too_large: {ja: "大きすぎます。パックの中身は{mb} MBまでです。", en: "It is too large. A pack holds at most {mb} MB."}
pack.too_much_yaml: {ja: "パックに入るYAMLファイルは、合わせて{mb} MBまでです。", en: "A pack holds at most {mb} MB of YAML."}
pack.empty: {ja: "マップも部隊もシナリオも入っていません。", en: "It holds no map, squad or scenario."}
pack.not_packable: {ja: "パックにできるのは、フォルダー、シナリオ（*.scenario.yaml）、キャンペーン、マップです。", en: "Only a folder, a scenario (*.scenario.yaml), a campaign or a map can be packed."}
pack.not_data: {ja: "この種類のファイルはパックに入れられません。入れられるのは {kinds} です。", en: "A pack cannot hold this kind of file. It can hold {kinds}."}
pack.not_a_zip_name: {ja: "パックはzipファイルです。名前の終わりを .zip にしてください。", en: "A pack is a zip. End its name with .zip."}
pack.cannot_write: {ja: "書き込めません（{detail}）。", en: "It cannot be written: {detail}."}

# The window
title.packs: {ja: パック, en: Packs}
title.packs.tip: {ja: もらったマップ、部隊、シナリオを追加したり、削除したりします。, en: "Add or remove the maps, squads and scenarios that others have made."}
packs.note: {ja: ほかの人が作ったマップ、部隊、シナリオ, en: "Maps, squads and scenarios that others have made"}
packs.none: {ja: パックはまだありません。もらったzipファイルを、このウィンドウにドロップしてください。, en: No packs yet. Drop a pack's zip on this window.}
packs.advice: {ja: "パックの中身は、自作のものと同じ一覧に並びます。自分のパックは、マップやシナリオのプレビューで作れます。", en: "What a pack holds is listed wherever your own work is. To make a pack, open the preview of a map or a scenario."}
packs.make: {ja: パックにする, en: Make a pack}
packs.make.tip: {ja: 必要なものをすべて1つのzipにまとめ、そのフォルダーを開きます。, en: "Puts all that it needs into one zip to send, and shows its folder."}
packs.add: {ja: パックを追加, en: Add a pack}
packs.replace: {ja: 入れ替える, en: Replace}
packs.replace.words: {ja: "「{name}」というパックはすでにあります。このファイルの内容に入れ替えますか？", en: "You already have a pack called “{name}”. Replace it with this one?"}
packs.remove: {ja: 削除, en: Remove}
packs.remove.words: {ja: "パック「{name}」を削除しますか？ このパックで遊んだセーブや記録は、そのまま開けます。", en: "Remove the pack “{name}”? Saves and records of games played with it will still open."}
hangar.from_pack: {ja: "パック・コスト{n}", en: "From a pack, cost {n}"}
hangar.card_of_pack: {ja: "{card}はパック専用のカードです", en: "{card} is for its pack alone"}
