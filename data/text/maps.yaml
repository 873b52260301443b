# Places on a map
map.at: {ja: "{a}の{b}", en: "{a}, {b}"}
map.cell: {ja: "マス ({x}, {y})", en: "cell ({x}, {y})"}
map.layer: {ja: "レイヤー「{name}」", en: "layer “{name}”"}
map.object: {ja: "レイヤー「{layer}」のオブジェクト（ID {id}）", en: "layer “{layer}”, object {id}"}
map.named_object: {ja: "レイヤー「{layer}」のオブジェクト「{name}」（ID {id}）", en: "layer “{layer}”, object {id} “{name}”"}
map.tileset: {ja: "タイルセット「{name}」", en: "tileset “{name}”"}
map.tile: {ja: "タイルセット「{tileset}」のタイル{id}", en: "tileset “{tileset}”, tile {id}"}
map.used_at: {ja: "{tile}（{use}で使用）", en: "{tile} (used in {use})"}
map.property: {ja: "プロパティ「{name}」", en: "property “{name}”"}
map.own_property: {ja: "マップ > マップのプロパティ の「{name}」", en: "Map > Map Properties, “{name}”"}
map.role.defender_zone: {ja: "防衛側陣地（defender_zone）", en: "defender_zone"}
map.role.challenger_zone: {ja: "挑戦側陣地（challenger_zone）", en: "challenger_zone"}

# Files
map.unknown: {ja: "「{name}」というマップはありません。{hint}", en: "There is no map called “{name}”. {hint}"}
map.in_file: {ja: "{file}: {cause}", en: "{file}: {cause}"}
map.damaged:
  ja: ファイルが壊れているか、途中で切れています（{detail}）。Tiledで保存し直すか、バックアップから戻してください。
  en: The file is damaged or cut short ({detail}). Save it again from Tiled, or restore a backup.
map.bad_attribute:
  ja: 「{name}」の値「{value}」は、Tiledが書く値ではありません。Tiledで開いて保存し直してください。
  en: “{value}” is not a value that Tiled writes for “{name}”. Open the file in Tiled and save it again.
map.entities:
  ja: XMLの実体宣言（ENTITY）は使えません。Tiledで開いて保存し直してください。
  en: XML entity declarations are not allowed. Open the file in Tiled and save it again.
map.not_a_map:
  ja: Tiledのマップではありません。Tiledで保存した .tmx か .tmj のファイルを選んでください。
  en: This is not a Tiled map. Choose a .tmx or .tmj file that Tiled saved.
map.not_a_tileset:
  ja: Tiledのタイルセットではありません。Tiledの「タイルセット」ビューで .tsx か .tsj のファイルに置き換えてください。
  en: This is not a Tiled tileset. In Tiled's Tilesets view, replace it with a .tsx or .tsj file.
map.not_a_template:
  ja: Tiledのテンプレートではありません。Tiledでオブジェクトを右クリックし、テンプレートとして保存し直してください。
  en: This is not a Tiled template. In Tiled, right-click the object and choose Save As Template again.
map.no_tileset:
  ja: タイルセット「{file}」が見つかりません。{hint}ファイルをその場所に戻すか、Tiledでマップを開き、上に出る警告からファイルを指定して保存してください。
  en: The tileset “{file}” is missing. {hint}Put the file back, or open the map in Tiled, choose Locate File in the bar at the top, and save.
map.no_image:
  ja: 画像「{file}」が見つかりません。{hint}ファイルをその場所に戻すか、Tiledでこのタイルセットかレイヤーの画像を選び直して保存してください。
  en: The image “{file}” is missing. {hint}Put the file back, or choose the image of this tileset or layer again in Tiled, and save.
map.no_template:
  ja: テンプレート「{file}」が見つかりません。{hint}ファイルをその場所に戻すか、Tiledでマップを開き、上に出る警告からファイルを指定して保存してください。
  en: The template “{file}” is missing. {hint}Put the file back, or open the map in Tiled, choose Locate File in the bar at the top, and save.
map.nearest_file: {ja: "そのフォルダーには「{name}」があります。", en: "That folder has “{name}”. "}
map.several_files:
  ja: 「{file}」という名前のファイルはなく、大文字と小文字などが違うだけのファイルが複数あります（{names}）。使うほうの名前を正確に指定するか、ほかの名前を変えてください。
  en: No file is called exactly “{file}”, and several differ from it only in letter case or form ({names}). Name one of them exactly, or rename the others.
map.bad_project:
  ja: Tiledのプロジェクトに読めない部分があり、そこにあるクラスの既定値と列挙型は使われません。{cause}
  en: Part of the Tiled project cannot be read, so the class defaults and enums in it are not used. {cause}
map.no_object_types:
  ja: オブジェクトの種類のファイル「{file}」が見つかりません。{hint}ファイルをその場所に戻してください。
  en: The object types file “{file}” is missing. {hint}Put the file back.
map.several_projects:
  ja: 同じフォルダーに、クラスや列挙型の違うTiledのプロジェクトが複数あります（{names}）。「{used}」を使います。このマップのものだけを残してください。
  en: One folder has several Tiled projects whose classes or enums differ ({names}), and “{used}” is used. Keep only this map's own there.
map.no_enum:
  ja: 「{value}」は列挙型「{enum}」の番号ですが、その名前がわかりません。この列挙型のある .tiled-project ファイルを、マップのフォルダーかその上に置いてください。
  en: “{value}” is a number of the enum “{enum}”, and its name is not known. Put the .tiled-project file that has this enum in the map's folder, or above it.
map.network_path:
  ja: 「{file}」はほかのコンピューターにあります。マップのフォルダーにコピーして、Tiledで指定し直してください。
  en: “{file}” is on another computer. Copy it to the map's folder, and choose it again in Tiled.
map.bad_image:
  ja: 画像が壊れているか、読めない形式です。画像編集ソフトでPNGとして保存し直してください。
  en: The image is damaged, or in a format that cannot be read. Save it again as a PNG from an image editor.
map.cannot_write: {ja: "書き込めません（{detail}）。", en: "This cannot be written ({detail})."}

# Limits
map.not_orthogonal:
  ja: このマップの種類は「{orientation}」ですが、使えるのは四角いマスのマップだけです。Tiledの マップ > マップのプロパティ で、種類（Orientation）を「□型タイル」（Orthogonal）にしてください。
  en: The map is {orientation}, and the game needs square cells. In Tiled, set Orientation to Orthogonal under Map > Map Properties.
map.too_large:
  ja: マップが{width}×{height}マスあり、上限の{side}×{side}を超えています。Tiledの マップ > マップのサイズを変更 で小さくしてください。
  en: The map is {width}×{height} cells, and the limit is {side}×{side}. Make it smaller in Tiled with Map > Resize Map.
map.too_spread:
  ja: 塗られた範囲が{a}のあたりから{b}まで広がり、上限の{side}×{side}マスを超えています。Tiledで離れたタイルを消してください。
  en: The painted cells spread from around {a} to {b}, past the limit of {side}×{side}. Erase the outlying tiles in Tiled.
map.too_many_bytes:
  ja: マップ・タイルセット・テンプレートの合計が上限の{mb} MBを超えています。マップを{side}×{side}マス以内にして、Tiledの マップ > マップのプロパティ の「タイルの出力形式」で圧縮を選んでください。
  en: The map, its tilesets and its templates are over the limit of {mb} MB together. Keep within {side}×{side} cells, and choose a compressed Tile Layer Format in Tiled under Map > Map Properties.
map.too_many_cells:
  ja: タイルレイヤーのマスの合計が上限の{limit}を超えています。Tiledでレイヤーを結合するか削除してください。
  en: The tile layers hold more than the limit of {limit} cells together. Merge or remove layers in Tiled.
map.chunk_too_large:
  ja: チャンクが上限の{side}×{side}マスを超えています。Tiledの マップ > マップのプロパティ で、出力チャンクの幅と高さを16に戻してください。
  en: Its chunks are over the limit of {side}×{side} cells. In Tiled, set Output Chunk Width and Height back to 16 under Map > Map Properties.
map.layer_overflow:
  ja: '{side}×{side}マスのマップに入りきらないデータを持つレイヤーがあります。Tiledで保存し直すか、バックアップから戻してください。'
  en: A layer holds more data than a map of {side}×{side} cells has room for. Save the map again from Tiled, or restore a backup.
map.too_many_elements:
  ja: タイル・オブジェクト・プロパティなどの項目が上限の{limit}個を超えています。Tiledで使っていないものを削除してください。
  en: The file has more than the limit of {limit} tiles, objects, properties and other entries. Remove unused ones in Tiled.
map.too_deep:
  ja: グループやプロパティの入れ子が上限の{limit}段を超えています。Tiledでグループを解除してください。
  en: Groups or properties are nested deeper than the limit of {limit}. Ungroup some layers in Tiled.
map.too_many_layers:
  ja: レイヤーが上限の{limit}枚を超えています。Tiledでレイヤーを結合するか削除してください。
  en: There are more than the limit of {limit} layers. Merge or remove some in Tiled.
map.too_many_objects:
  ja: オブジェクトが上限の{limit}個を超えています。飾りはTiledでタイルレイヤーに塗ってください。
  en: There are more than the limit of {limit} objects. In Tiled, paint decoration on a tile layer instead.
map.too_many_roles:
  ja: 陣地・障害物エリア・目標のオブジェクトが上限の{limit}個を超えています。Tiledで、少数の大きな四角形や多角形にまとめてください。
  en: Zones, obstacle areas and objectives take more than the limit of {limit} objects. Draw fewer, larger rectangles or polygons in Tiled.
map.images_too_large:
  ja: この画像を加えると、マップの画像が上限（合計{millions}メガピクセル）を超えます。画像を小さくしてください。
  en: With this one, the map's images are over the limit of {millions} million pixels together. Make it smaller.
map.more_problems:
  ja: ほかにもあります。最初の{limit}件を直してから、もう一度調べてください。
  en: There are more. Mend the first {limit}, then check again.

# Layers and tiles
map.layer_format:
  ja: レイヤー形式「{name}」は読めません。Tiledの マップ > マップのプロパティ で「タイルの出力形式」をCSVにして保存してください。
  en: The layer format “{name}” is unknown. In Tiled, set Tile Layer Format to CSV under Map > Map Properties, and save.
map.layer_long:
  ja: データが、このレイヤーの大きさ（{cells}マス）より多く入っています。Tiledで保存し直すか、バックアップから戻してください。
  en: The data unpacks to more than the {cells} cells that its size allows. Save the map again from Tiled, or restore a backup.
map.layer_short:
  ja: データが、このレイヤーの大きさ（{cells}マス）に足りません。Tiledで保存し直すか、バックアップから戻してください。
  en: The data has fewer than the {cells} cells that its size needs. Save the map again from Tiled, or restore a backup.
map.layer_damaged:
  ja: タイルのデータが壊れています。Tiledで保存し直すか、バックアップから戻してください。
  en: The tile data is damaged. Save the map again from Tiled, or restore a backup.
map.no_tile:
  ja: どのタイルセットにもないタイルです。タイルの削除や画像の縮小で起こります。Tiledで、赤い×印のタイルを塗り直すか消してください。
  en: No tileset has this tile; it was removed, or its image was made smaller. In Tiled, repaint or erase the tiles that show a red cross.
map.blend_mode:
  ja: ブレンドモード「{mode}」はゲームでは通常（Normal）として描かれます。見た目をそろえるには、Tiledで不透明度や色合いを使ってください。
  en: The game draws the blend mode “{mode}” as Normal. To see the same in both, use opacity or a tint in Tiled instead.
map.layer_offset:
  ja: レイヤーが半マスより大きくずれていますが、地形はずらす前のマスに付きます。Tiledでオフセットを0に戻し、マップ > マップをずらす でタイルを動かしてください。
  en: The layer is offset by more than half a cell, but its terrain stays in the cells that were painted. In Tiled, set its offset to 0, and move the tiles with Map > Offset Map.
map.nothing_painted:
  ja: タイルが1つも塗られていないため、盤がありません。Tiledで、表示中のタイルレイヤーか、terrain プロパティのあるタイルレイヤーに地面を塗ってください。
  en: No cell is painted, so there is no board. In Tiled, paint the ground on a tile layer that is shown, or that has a terrain property.

# Terrain and properties
map.unknown_terrain:
  ja: 「{name}」という地形はありません。{hint}Tiledで terrain プロパティを直してください。{more}
  en: There is no terrain called “{name}”. {hint} Correct the terrain property in Tiled.{more}
map.borrowed_terrain:
  ja: 借りたタイルセットなら、編集せずに、塗ったレイヤーに terrain プロパティ（例 sand）を付けてください。レイヤーの指定がタイルより優先されます。
  en: " If the tileset is borrowed, leave it as it is and give the layer a terrain property, such as sand: the layer's comes before the tile's."
map.near_terrain:
  ja: 「{name}」は地形の名前ではないため、このタイルは飾りになります。「{meant}」のことなら、Tiledでクラスか地形セットの名前を直してください。
  en: “{name}” names no terrain, so this tile is decoration. If you meant “{meant}”, correct the class, or the name in the terrain set, in Tiled.
map.property_only:
  ja: 「{name}」という名前だけでは地形にならないため、このタイルは飾りになります。地形にするには、Tiledでタイルに terrain プロパティを足し、値を「{meant}」にしてください。
  en: The name “{name}” alone gives no terrain, so this tile is decoration. To make it terrain, give the tile a terrain property of “{meant}” in Tiled.
map.shape_terrain:
  ja: 図形では地形を付けられません。Tiledでタイルを塗るか、タイルオブジェクトを置いてください。
  en: A shape gives no terrain. In Tiled, paint tiles there, or insert a tile object.
map.not_whole:
  ja: 「{value}」は整数ではありません。Tiledで{low}から{high}までの整数にしてください。
  en: “{value}” is not a whole number. In Tiled, set it to one from {low} to {high}.
map.near_property:
  ja: プロパティ「{name}」は使われません。「{meant}」のことなら、Tiledで名前を変えてください。
  en: The property “{name}” is ignored. If you meant “{meant}”, rename it in Tiled.
map.house_rule:
  ja: プロパティ「{name}」は使われません。マップで決められるルールは turns、obstacle_budget、head_start だけです。{rule} はハウスルールなので、自分のフォルダーの rules.yaml で設定してください。
  en: The property “{name}” is ignored, as the only rules that a map sets are turns, obstacle_budget and head_start. {rule} is a house rule, so set it in rules.yaml in your folder.

# Zones and objectives
map.near_role:
  ja: 「{name}」は役割の名前ではないため、このオブジェクトは使われません。「{meant}」のことなら、Tiledでクラス（1.8までは「種類」）をそう設定してください。
  en: “{name}” names no role, so this object is ignored. If you meant “{meant}”, make that its Class (Type, up to 1.8) in Tiled.
map.zone_missing:
  ja: "{ja}（{role}）がありません。Tiledでオブジェクトレイヤーに四角形を描き、クラス（1.8までは「種類」）を {role} にしてください。"
  en: The map has no {role}. In Tiled, draw a rectangle on an object layer, and set its Class (Type, up to 1.8) to {role}.
map.zone_empty:
  ja: "{zone}が、盤のどのマスにもかかっていません。Tiledで、塗られたマスの上に動かすか広げてください。"
  en: The {zone} covers no cell of the board. In Tiled, move or stretch it over painted cells.
map.covers_nothing:
  ja: 盤のどのマスの中心も囲んでいません。Tiledで、塗られたマスの上に動かすか広げてください。
  en: This covers the centre of no cell of the board. In Tiled, move or stretch it over painted cells.
map.covers_line:
  ja: 閉じていない線はマスを囲みません。Tiledで始点をクリックして多角形を閉じるか、四角形を使ってください。
  en: An open line covers no cells. In Tiled, close it by clicking its first point, or draw a rectangle.
map.covers_polygon:
  ja: 多角形の頂点は3個から{limit}個までです。Tiledで描き直してください。
  en: A polygon needs from 3 to {limit} points. Draw it again in Tiled.
map.zone_small:
  ja: "{zone}に、人型が入れるマスが{n}個しかありません。{least}個以上になるよう、Tiledで陣地を広げるか、中の岩などを消してください。"
  en: The {zone} has {n} cells that a humanoid can enter, and needs {least}. In Tiled, enlarge it or clear the ground in it.
  en1: The {zone} has one cell that a humanoid can enter, and needs {least}. In Tiled, enlarge it or clear the ground in it.
map.zones_overlap:
  ja: 防衛側陣地（defender_zone）と挑戦側陣地（challenger_zone）が、{cell}など{n}マスで重なっています。Tiledでどちらかを動かすか縮めてください。
  en: The defender_zone and the challenger_zone overlap in {n} cells, starting at {cell}. Move or shrink one of them in Tiled.
  en1: The defender_zone and the challenger_zone overlap at {cell}. Move or shrink one of them in Tiled.
map.no_route:
  ja: 挑戦側陣地から防衛側陣地へ行く道がありません。いちばん近づけるのは{cell}です。Tiledで通れる地形を塗って道を開けてください（斜めには進めません）。
  en: There is no route from the challenger_zone to the defender_zone; the nearest that a unit gets is {cell}. In Tiled, paint a way through. Units cannot step diagonally.
map.objective_unreachable:
  ja: "{cell}の目標には、どの機体もたどり着けません。Tiledで目標を動かすか、そこまでの道を塗ってください。"
  en: No unit can reach the objective at {cell}. In Tiled, move it or paint a way to it.
map.objective_one_sided:
  ja: この目標には{zone}からしか行けません。Tiledで、もう一方の陣地からの道も塗ってください。
  en: This objective can be reached only from the {zone}. In Tiled, paint a way to it from the other zone too.
map.walled_in:
  ja: "{zone}のうち、{cell}など{n}マスが通れない地形に囲まれています。そこに配置した機体（{types}）は相手の陣地へ向かえません。Tiledで道を開けるか、そのマスを陣地から外してください。"
  en: "{n} cells of the {zone} are walled in, starting at {cell}: a unit ({types}) deployed there cannot get to the other zone. In Tiled, paint a way out, or leave those cells out of the zone."
  en1: "The {zone} is walled in at {cell}: a unit ({types}) deployed there cannot get to the other zone. In Tiled, paint a way out, or leave that cell out of the zone."
map.size_no_route:
  ja: サイズ{size}以上の機体（{types}）は、陣地から陣地へ渡れません。渡らせるには、Tiledでその機体が通れる幅{size}マスの道を作ってください。
  en: Units of size {size} and up ({types}) cannot get from one zone to the other. To let them, paint a way in Tiled that they can enter, {size} wide.
map.size_no_room:
  ja: サイズ{size}以上の機体（{types}）は、{zone}に配置できません。配置させるには、Tiledで陣地の中に{size}×{size}マスの空きを作ってください。
  en: Units of size {size} and up ({types}) have no room in the {zone}. To let them deploy, give it {size}×{size} open cells in Tiled.
map.no_objective:
  ja: 目標がないため、防衛側は隅にこもるだけで有利になります。Tiledでオブジェクトを置き、クラス（1.8までは「種類」）を objective にしてください。
  en: The map has no objective, so the defender does well by hiding in a corner. In Tiled, add an object and set its Class (Type, up to 1.8) to objective.
map.all_sand:
  ja: すべてのマスが砂地（sand）です。岩などを置いたつもりなら、Tiledでそのレイヤーかタイルに terrain プロパティ（例 rock）を付けてください。
  en: Every cell is sand. If some are meant to be rock or the like, give their layer or their tiles a terrain property in Tiled.

# gearfront check
cli.check: {ja: "マップ・カード・部隊・セーブなどの誤りを調べる", en: "check maps, cards, squads, saves and the rest for mistakes"}
cli.check.paths: {ja: "ファイル、フォルダー、マップの名前（省くと、ゲームが読むものすべて）", en: "a file, a folder or a map's name; with none, all that the game would load"}
cli.check.json: {ja: "結果をJSONで出力する", en: "print the result as JSON"}
check.error: {ja: "エラー: {text}", en: "error: {text}"}
check.warning: {ja: "警告: {text}", en: "warning: {text}"}
check.data: {ja: "カード・部隊・ルール", en: "Cards, squads and rules"}
check.empty_folder: {ja: "このフォルダーには、ギアフロントのファイルがありません。", en: "This folder holds no file of the game’s."}
check.passed: {ja: "{subject}: 使えます。", en: "{subject}: OK."}
check.failed: {ja: "{subject}: エラーが{n}件あります。", en: "{subject}: {n} errors.", en1: "{subject}: 1 error."}
check.playable:
  ja: "{subject}: 「{name}」は遊べます（{size}マス、目標{n}個）。"
  en: "{subject}: “{name}” can be played ({size} cells, {n} objectives)."
  en1: "{subject}: “{name}” can be played ({size} cells, 1 objective)."

# gearfront render
cli.render: {ja: "マップを画像に描く", en: "draw a map to an image file"}
cli.render.map: {ja: "マップの名前かファイル", en: "a map's name or file"}
cli.render.output: {ja: "書き出す画像（.png、.jpg、.bmp）", en: "the image to write: .png, .jpg or .bmp"}
cli.render.plain: {ja: "陣地や地形の印を付けず、Tiledと同じに描く", en: "draw it as Tiled does, without marking zones and terrain"}
cli.render.cell: {ja: "1マスのピクセル数", en: "pixels along the side of a cell"}
render.bad_cell: {ja: "1から{high}までの整数にしてください", en: "use a whole number from 1 to {high}"}
render.bad_suffix: {ja: "ファイル名の終わりを {suffixes} のどれかにしてください。", en: "End the file's name with one of: {suffixes}."}
render.is_source: {ja: "このマップが使っている画像です。別の名前にしてください。", en: "The map uses this image. Choose another name."}
render.too_large: {ja: "画像が{width}×{height}ピクセルになり、大きすぎます。--cell 32 などで小さくしてください。", en: "The image would be {width}×{height} pixels, which is too large. Make it smaller with --cell 32 or the like."}
render.done: {ja: "{file} に書き出しました（{size}ピクセル）。", en: "Wrote {file} ({size} pixels)."}
render.defender_zone: {ja: "防衛側陣地", en: "Defender's zone"}
render.challenger_zone: {ja: "挑戦側陣地", en: "Challenger's zone"}
render.obstacle_area: {ja: "障害物エリア", en: "Obstacle area"}
render.objective: {ja: "目標", en: "Objective"}

# gearfront new-map
cli.new-map: {ja: "Tiledで開けるマップを新しく作る", en: "start a map to open in Tiled"}
cli.new-map.name: {ja: "マップの名前（フォルダーの名前にもなる）", en: "the name of the map, and of its folder"}
cli.tileset: {ja: "タイルセット：desert（砂漠、既定）、salt（塩原と廃船）、town（夜の町）", en: "the tileset: desert (the default), salt (a salt flat with wrecked ships) or town (at night)"}
tileset.desert: {ja: "砂漠", en: "Desert"}
tileset.salt: {ja: "塩原と廃船", en: "Salt flat"}
tileset.town: {ja: "夜の町", en: "Town at night"}
new_map.length: {ja: "マップの名前は1文字から{most}文字までにしてください。", en: "Give the map a name of 1 to {most} characters."}
new_map.characters:
  ja: 「{name}」はファイルの名前にできません。{forbidden} や制御文字のない名前にしてください。
  en: “{name}” cannot be a file's name. Choose one without control characters or any of {forbidden}
new_map.dot:
  ja: 「{name}」はファイルの名前にできません。最初と最後のピリオドを取ってください。
  en: “{name}” cannot be a file's name. Take the full stop off its start and end.
new_map.reserved:
  ja: 「{name}」はWindowsやmacOSが予約している名前です。別の名前にしてください。
  en: Windows or macOS keeps the name “{name}” for itself. Choose another.
new_map.taken: {ja: "「{name}」はすでにあります。別の名前にしてください。", en: "“{name}” already exists. Choose another name."}
new_map.done: {ja: "マップを作りました: {file}", en: "Made the map: {file}"}
new_map.next: {ja: "Tiledでこのプロジェクトを開き、マップを編集してください: {project}", en: "To edit it, open this project in Tiled: {project}"}
new_map.try: {ja: "遊ぶには: gearfront play --map \"{name}\"", en: "To play it: gearfront play --map \"{name}\""}
