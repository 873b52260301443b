title.lessons: {ja: レッスン, en: Lessons}
title.lessons.tip: {ja: 審判の案内で、動かし方から勝ち方までを覚えます。ひとつ2〜3分です。, en: "The referee teaches you to play and to win, two or three minutes at a time."}
title.quick: {ja: クイック戦闘, en: Quick battle}
title.quick.tip: {ja: 4機対4機、小さなマップですぐに始まります。, en: "Four a side on a small map, with nothing to set up."}
title.group.path: {ja: はじめての方は、この順に, en: "New here? In this order"}
title.group.free: {ja: 自由に戦う, en: Play your own way}
title.group.make: {ja: つくる, en: Make}
title.group.saved: {ja: 記録, en: Saved games}
title.group.other: {ja: そのほか, en: More}
title.next.lessons: {ja: ようこそ。まずは「レッスン」からどうぞ。, en: Welcome. The lessons are the place to begin.}
title.next.more: {ja: "「レッスン」は、あと{n}つです。続きをどうぞ。", en: "{n} lessons to go. Shall we go on?", en1: "One lesson to go. Shall we go on?"}
title.next.quick: {ja: 次は「クイック戦闘」で腕だめしをどうぞ。, en: "Next, try your hand at a quick battle."}
title.next.league: {ja: 自分の部隊を率いて「本戦」の旅に出ましょう。, en: Lead your own squad on the league's journey.}
title.next.continue: {ja: 途中の対戦があります。続きをどうぞ。, en: Your last game is waiting where you left it.}
