tool.frame: {ja: 戦況, en: Frame}
tool.frame.tip: {ja: ドラッグや拡大で止めた視点を、戦況に合わせて動くように戻します。, en: "Lets the view follow the fighting again, after a drag or a zoom has held it."}
legend.plate: {ja: 駒の下：番号と耐久, en: "On a piece: number, durability"}
tip.face_down_piece: {ja: 伏せ駒：相手のセンサーにとらえられていますが、まだ識別されていません。, en: "A face-down piece: the other side has it on its sensors, and has not identified it."}
