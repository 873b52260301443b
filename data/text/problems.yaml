list.comma: {ja: "、", en: ", "}
problem.nearest: {ja: "「{name}」のことですか？", en: "Did you mean “{name}”?"}
problem.choices: {ja: "使えるのは {names} です。", en: "Choose from: {names}."}

# Files
problem.no_file: {ja: "ファイルが見つかりません。", en: "There is no such file."}
problem.unreadable: {ja: "ファイルを読めません（{detail}）。", en: "The file cannot be read ({detail})."}
problem.too_large: {ja: "ファイルが上限の{mb} MBを超えています。", en: "The file is over the limit of {mb} MB."}
problem.not_utf8: {ja: "文字コードがUTF-8ではありません。UTF-8で保存し直してください。", en: "The file is not in UTF-8. Save it again as UTF-8."}
problem.newer_version: {ja: "新しい版のギアフロントのファイルです（形式{version}、この版は{known}まで）。ゲームを更新してください。", en: "This file is from a newer Gear Front (format {version}; this one reads up to {known}). Please update the game."}

# YAML
problem.not_yaml: {ja: "YAMLとして読めません（{detail}）。この行と直前の行の、字下げ・かっこ・引用符を確かめてください。", en: "This is not valid YAML ({detail}). Check the indents, brackets and quotes here and on the line before."}
problem.control_character: {ja: "制御文字が入っています。取り除いて、UTF-8で保存してください。", en: "There is a control character here. Remove it, and save as UTF-8."}
problem.fence: {ja: "「```」の行はYAMLの一部ではありません。この行を消してください。", en: "A line of ``` is no part of the YAML. Remove it."}
problem.tab: {ja: "字下げか「-」の後ろにタブがあります。半角スペースにしてください。", en: "There is a tab in the indent or after a dash. Use spaces."}
problem.wide_space: {ja: "字下げか記号の前後に全角スペースがあります。半角スペースにしてください。", en: "There is a full-width space in the indent or beside a colon or bracket. Use an ordinary space."}
problem.hard_space: {ja: "字下げか記号の前後にノーブレークスペースがあります。半角スペースで打ち直してください。", en: "There is a no-break space in the indent or beside a colon or bracket. Retype it as an ordinary space."}
problem.wide_colon: {ja: "コロンが全角（：）です。半角の「: 」にしてください。", en: "The colon is full-width (：). Use “: ”."}
problem.wide_hash: {ja: "シャープが全角（＃）です。コメントなら半角の「 #」にし、名前の一部なら全体を引用符で囲んでください。", en: "The ＃ is full-width. Start a comment with “ #”, or put quotes round a name that has it."}
problem.wide_comma: {ja: "区切りが全角（、や，）です。半角の「, 」にしてください。", en: "The comma is full-width (、 or ，). Use “, ”."}
problem.wide_bracket: {ja: "かっこが全角です。半角の {{ }} か [ ] にしてください。", en: "The bracket is full-width. Use {{ }} or [ ]."}
problem.wide_dash: {ja: "リストの印が半角のハイフンではありません。「- 」にしてください。", en: "This list item does not start with an ordinary hyphen. Use “- ”."}
problem.no_space: {ja: "コロンや行頭のハイフンの後ろに、半角スペースを入れてください。", en: "Put a space after the colon, and after a list’s dash."}
problem.quote: {ja: "コメントか ja・en の項目に見えます。半角の「 #」「: 」で書くか、文の一部なら全体を引用符で囲んでください。", en: "This looks like a comment, or like ja or en. Write those with “ #” and “: ”, or put quotes round the text."}
problem.too_many: {ja: "誤りが多いため、ここで調べるのをやめました。直してから、もう一度調べてください。", en: "There are too many mistakes to go on. Mend these, and check again."}
problem.too_much_text: {ja: "文字数が上限の{limit}字を超えています（エイリアスは展開して数えます）。", en: "The file has more than the limit of {limit} characters, with aliases expanded."}
problem.repeated_key: {ja: "同じ項目が{line}行目にもあります。どちらかを消してください。", en: "This key is already on line {line}. Remove one of the two."}
problem.bad_key: {ja: "項目名にリストやかっこは使えません。", en: "A key must be a plain word, not a list or a mapping."}
problem.no_value: {ja: "「{key}」に値がありません。コロンの後ろには半角スペースを入れ、コンマを含む文は引用符で囲んでください。", en: "“{key}” has no value. Put a space after each colon, and quotes round text with a comma."}
problem.too_deep: {ja: "入れ子が上限の{limit}段を超えています。", en: "Values are nested deeper than the limit of {limit}."}
problem.too_many_values: {ja: "値の数が上限の{limit}個を超えています（エイリアスは展開して数えます）。", en: "The file has more than the limit of {limit} values, with aliases expanded."}

# Fields
problem.missing: {ja: "この項目が必要です。", en: "This is required."}
problem.unknown_field: {ja: "この項目はありません。{hint}", en: "There is no such field. {hint}"}
problem.not_whole: {ja: "「{value}」は整数ではありません。", en: "“{value}” is not a whole number."}
problem.out_of_range: {ja: "{value}は範囲外です。{low}から{high}までにしてください。", en: "{value} is out of range: use {low} to {high}."}
problem.not_list: {ja: "リスト（[a, b] か「- 」で始まる行）で書いてください。", en: "Write a list here: [a, b], or lines that start with “- ”."}
problem.not_mapping: {ja: "「項目: 値」の形で書いてください（コロンの後ろに半角スペース）。", en: "Write “key: value” pairs here, with a space after each colon."}
problem.not_text: {ja: "リストではなく、ひとつの語を書いてください。", en: "Write one word or name here, not a list or a mapping."}
problem.not_flag: {ja: "true か false を書いてください。", en: "Write true or false."}
problem.too_long: {ja: "長すぎます（上限{limit}）。", en: "This is too long: the limit is {limit}."}
problem.bad_value: {ja: "この値は使えません。", en: "This value cannot be used."}
problem.unknown_name: {ja: "「{name}」は定義されていません。{hint}", en: "“{name}” is not defined. {hint}"}

# Cards
problem.colour: {ja: "色は \"#e7c07a\" のように、引用符つきで書いてください。", en: "Write a colour in quotes, as \"#e7c07a\"."}
problem.shape: {ja: "形は x（マス）と .（空き）で、1行8文字までで描いてください。x がひとつは必要です。", en: "Draw a shape with x for a cell and . for a gap: up to 8 in a row, and at least one x."}
problem.no_range: {ja: "近接でない武器には max_range が必要です。", en: "A weapon that is not melee needs a max_range."}
problem.range: {ja: "最小射程{low}が最大射程{high}を超えています。", en: "The minimum range, {low}, is over the maximum, {high}."}
problem.same_square: {ja: "「{other}」と同じ行・列にあります。", en: "“{other}” is already in this row and column."}
problem.hit_numbers: {ja: "出目 {numbers} で当たる部位がありません。2から12まですべて必要です。", en: "No location is hit on {numbers}. Every number from 2 to 12 needs one."}
problem.never_applies: {ja: "近接・射程・部位狙いの条件で変えられるのは {names} だけです。", en: "Under a melee, range or aimed condition, only these can be modified: {names}."}

# Squads
problem.no_squad: {ja: "「{name}」という部隊もファイルもありません。{hint}", en: "There is no squad or file called “{name}”. {hint}"}
squad.fault: {ja: "{side}「{squad}」：{fault}", en: "{side}, {squad}: {fault}"}
squad.size: {ja: "機体が{n}機あります。1機から{limit}機までにしてください。", en: "The squad has {n} units; it may have 1 to {limit}."}
squad.leaders: {ja: "リーダーが{n}機あります。ちょうど1機を leader: true にしてください。", en: "The squad has {n} leaders. Give exactly one unit leader: true."}
squad.cost: {ja: "コストが{cost}で、上限の{limit}を超えています。", en: "The squad costs {cost}, over the limit of {limit}."}
squad.judgement: {ja: "判断力の平均が{mean}で、上限の{limit}を超えています。", en: "The pilots’ mean judgement is {mean}, over the limit of {limit}."}
squad.no_room: {ja: "「{map}」の陣地に入りきりません。", en: "The squad does not fit its zone on {map}."}
squad.no_pilot: {ja: "パイロットのいない機体は出撃できません。", en: "A unit without a pilot cannot be fielded."}
squad.seats: {ja: "{frame}の座席は{n}つです。", en: "{frame} has only {n} seats.", en1: "{frame} has only one seat."}
squad.no_skill: {ja: "{pilot}は操舵スキルがないので、搭乗できません。", en: "{pilot} has no piloting skill, and cannot take a seat."}
squad.hardpoint_taken: {ja: "{card}：{location}のハードポイントはふさがっています。標準装備は without で外せます。", en: "{card}: the hardpoint at {location} is taken. Standard equipment comes off with “without”."}
squad.wrong_slot: {ja: "{card}は、{location}のその slot には付けられません。slot は同じ部位のハードポイントを1から数えます。", en: "{card} does not fit that slot at {location}. “slot” counts the location’s hardpoints from 1."}
squad.no_hardpoint: {ja: "{card}に合うハードポイントが{location}にありません。付けられるのは {places} です。", en: "{card} fits no hardpoint at {location}. It fits at: {places}."}
squad.fits_nowhere: {ja: "{card}に合うハードポイントが{frame}にありません。", en: "{card} fits no hardpoint of {frame}."}
squad.cannot_carry: {ja: "{carrier}には、{card}に合う空きハードポイントがありません。", en: "{carrier} offers no free hardpoint that {card} fits."}
squad.not_standard: {ja: "「{card}」はこの機体の標準装備ではありません。", en: "“{card}” is not standard equipment of this frame."}
