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
problem.tab: {ja: "字下げにタブが使われています。半角スペースにしてください。", en: "This line is indented with a tab. Use spaces."}
problem.wide_space: {ja: "字下げかコロンの後ろに全角スペースがあります。半角スペースにしてください。", en: "There is a full-width space in the indent or after a colon. Use an ordinary space."}
problem.wide_colon: {ja: "コロンが全角（：）です。半角の「: 」にしてください。", en: "The colon is full-width (：). Use “: ”."}
problem.repeated_key: {ja: "同じ項目が{line}行目にもあります。どちらかを消してください。", en: "This key is already on line {line}. Remove one of the two."}
problem.bad_key: {ja: "項目名にリストやかっこは使えません。", en: "A key must be a plain word, not a list or a mapping."}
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
