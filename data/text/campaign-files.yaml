campaign.gone: {ja: "キャンペーン「{name}」が見つかりません。ファイルかパックを戻せば、続きから遊べます。", en: "The campaign “{name}” is not there. Put its file or pack back, and the profile plays on."}
campaign.rank_order: {ja: "ひとつ前の階級（{n}）より大きい数にしてください。", en: "This must be more than the rank before it needs ({n})."}
campaign.two_gains: {ja: 階級ごとに、選べる成長がふたつ以上必要です。, en: A rank needs at least two gains to choose from.}
campaign.not_above: {ja: "「{name}」は、この作戦より上に書いてください。", en: "“{name}” must stand above this mission in the file."}
campaign.fork_apart: {ja: "同じ分かれ道の「{name}」と、after をそろえてください。", en: "This must have the same “after” as “{name}”, which is of the same fork."}
campaign.dead_end: {ja: "この道を選ぶと、最後の作戦「{name}」へ進めなくなります。", en: "Whoever takes this way cannot go on to the last mission, “{name}”."}
campaign.one_squad: {ja: 作戦のシナリオでは、相手側の squad だけを書きます。もう一方はプレイヤーの部隊です。, en: "A mission's scenario names the squad of one side only. The other is the player's."}
campaign.names_a_unit: {ja: プレイヤーの部隊に、この名前の機体があるとは限りません。arrive で登場させてください。, en: "The player's squad may have no unit of this name. Have it come on with “arrive”."}
campaign.basic_squad: {ja: "貸し出し部隊がこの作戦に出られません。{fault}", en: "The basic squad cannot fight this mission. {fault}"}
campaign.human: {ja: 作戦の相手は、human ではなくAIにしてください。, en: "A mission's enemy is played by an AI, and not by “human”."}
campaign.not_listed: {ja: "このキャンペーンで遊ぶには、フォルダーごと {folder} に入れるか、パックにしてインストールしてください。", en: "To play this campaign, put its folder in {folder}, or make it a pack and install that."}
