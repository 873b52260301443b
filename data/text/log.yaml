# Unfolding an attack's sums in the log.
log.fold: {ja: 閉じる, en: Close}
log.earlier: {ja: 前の攻撃, en: Earlier}
log.later: {ja: 次の攻撃, en: Later}
log.unfold_all: {ja: 計算をすべて開く, en: Show all sums}
log.fold_all: {ja: 計算をすべて閉じる, en: Hide all sums}
log.keys: {ja: 攻撃をクリック（↑↓とEnter）で計算を表示, en: "Click an attack for its sums, or ↑↓ and Enter"}
