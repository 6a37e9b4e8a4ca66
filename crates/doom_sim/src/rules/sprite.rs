//! Sprite identifiers.

use strum::{EnumCount, FromRepr, VariantNames};

/// A sprite, named for the four-letter prefix of its lumps in the original. A pickup's effect depends on its
/// sprite, not on its mobj type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, FromRepr, VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
#[doc(alias = "spritenum_t")]
#[repr(u8)]
#[rustfmt::skip]
pub enum SpriteId {
    Troo, Shtg, Pung, Pisg, Pisf, Shtf, Sht2, Chgg, Chgf, Misg, Misf, Sawg, Plsg, Plsf, Bfgg, Bfgf, Blud,
    Puff, Bal1, Bal2, Plss, Plse, Misl, Bfs1, Bfe1, Bfe2, Tfog, Ifog, Play, Poss, Spos, Vile, Fire, Fatb,
    Fbxp, Skel, Manf, Fatt, Cpos, Sarg, Head, Bal7, Boss, Bos2, Skul, Spid, Bspi, Apls, Apbx, Cybr, Pain,
    Sswv, Keen, Bbrn, Bosf, Arm1, Arm2, Bar1, Bexp, Fcan, Bon1, Bon2, Bkey, Rkey, Ykey, Bsku, Rsku, Ysku,
    Stim, Medi, Soul, Pinv, Pstr, Pins, Mega, Suit, Pmap, Pvis, Clip, Ammo, Rock, Brok, Cell, Celp, Shel,
    Sbox, Bpak, Bfug, Mgun, Csaw, Laun, Plas, Shot, Sgn2, Colu, Smt2, Gor1, Pol2, Pol5, Pol4, Pol3, Pol1,
    Pol6, Gor2, Gor3, Gor4, Gor5, Smit, Col1, Col2, Col3, Col4, Cand, Cbra, Col6, Tre1, Tre2, Elec, Ceye,
    Fsku, Col5, Tblu, Tgrn, Tred, Smbt, Smgt, Smrt, Hdb1, Hdb2, Hdb3, Hdb4, Hdb5, Hdb6, Pob1, Pob2, Brs1,
    Tlmp, Tlp2,
    // Boom and MBF.
    Tnt1, Dogs, Pls1, Pls2, Bon3, Bon4, Bld2,
    // DEHEXTRA reserves these for DeHackEd patches.
    Sp00, Sp01, Sp02, Sp03, Sp04, Sp05, Sp06, Sp07, Sp08, Sp09, Sp10, Sp11, Sp12, Sp13, Sp14, Sp15, Sp16,
    Sp17, Sp18, Sp19, Sp20, Sp21, Sp22, Sp23, Sp24, Sp25, Sp26, Sp27, Sp28, Sp29, Sp30, Sp31, Sp32, Sp33,
    Sp34, Sp35, Sp36, Sp37, Sp38, Sp39, Sp40, Sp41, Sp42, Sp43, Sp44, Sp45, Sp46, Sp47, Sp48, Sp49, Sp50,
    Sp51, Sp52, Sp53, Sp54, Sp55, Sp56, Sp57, Sp58, Sp59, Sp60, Sp61, Sp62, Sp63, Sp64, Sp65, Sp66, Sp67,
    Sp68, Sp69, Sp70, Sp71, Sp72, Sp73, Sp74, Sp75, Sp76, Sp77, Sp78, Sp79, Sp80, Sp81, Sp82, Sp83, Sp84,
    Sp85, Sp86, Sp87, Sp88, Sp89, Sp90, Sp91, Sp92, Sp93, Sp94, Sp95, Sp96, Sp97, Sp98, Sp99,
}
