//! Turns the registry's list into the enums that hold any board, and their methods.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BoardKindError {
    #[error("this edit is for another board than the one that is open")]
    OtherBoard,
}

macro_rules! boards {
    ($($tab:ident { $($kind:ident($board:ty, $edit:ty, $error:ty, $view:ty))+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        pub enum Tab {
            $($tab,)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        pub enum BoardKind {
            $($($kind,)+)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Board {
            $($($kind($board),)+)+
        }

        #[derive(Clone, Debug, Deserialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub enum BoardEdit {
            $($($kind($edit),)+)+
        }

        #[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum BoardError {
            #[error(transparent)]
            Kind(#[from] BoardKindError),
            #[error(transparent)]
            Bulk(#[from] BulkError),
            #[error(transparent)]
            Network(#[from] NetworkError),
            $($(#[error(transparent)] $kind(#[from] $error),)+)+
        }

        view_groups! {
            BoardView { $($($kind($view),)+)+ }
        }

        impl Tab {
            pub const ALL: [Self; [$(Self::$tab),+].len()] = [$(Self::$tab),+];

            pub fn first_kind(self) -> BoardKind {
                match self {
                    $(Self::$tab => [$(BoardKind::$kind),+][0],)+
                }
            }
        }

        impl BoardKind {
            pub fn tab(self) -> Tab {
                match self {
                    $($(Self::$kind)|+ => Tab::$tab,)+
                }
            }
        }

        impl BoardEdit {
            pub fn kind(&self) -> BoardKind {
                match self {
                    $($(Self::$kind(_) => BoardKind::$kind,)+)+
                }
            }

            pub fn intent(&self) -> Intent {
                match self {
                    $($(Self::$kind(edit) => <$board>::intent(edit),)+)+
                }
            }
        }

        impl Board {
            /// The board as a new user finds it.
            pub fn new(kind: BoardKind) -> Self {
                match kind {
                    $($(BoardKind::$kind => Self::$kind(Default::default()),)+)+
                }
            }

            pub fn kind(&self) -> BoardKind {
                match self {
                    $($(Self::$kind(_) => BoardKind::$kind,)+)+
                }
            }

            pub fn source(&self) -> &dyn ExampleSource {
                match self {
                    $($(Self::$kind(board) => board,)+)+
                }
            }

            /// This board, if it is of that kind.
            pub fn get<T: ExampleSource>(&self) -> Option<&T> {
                (self.source() as &dyn Any).downcast_ref()
            }

            pub fn edit(
                &mut self,
                edit: BoardEdit,
                network: &Network,
            ) -> Result<Effect, BoardError> {
                match (self, edit) {
                    $($((Self::$kind(one), BoardEdit::$kind(edit)) => one.edit(edit, network),)+)+
                    _ => Err(BoardKindError::OtherBoard.into()),
                }
            }

            pub fn set_lot(&mut self, row: usize, lot: Lot) -> Result<(), BoardError> {
                match self {
                    $($(Self::$kind(board) => board.set_lot(row, lot),)+)+
                }
            }

            pub fn has_examples_of(&self, other: &Self) -> bool {
                match (self, other) {
                    $($((Self::$kind(one), Self::$kind(other)) => one.has_examples_of(other),)+)+
                    _ => false,
                }
            }

            pub fn has_wiring_of(&self, other: &Self) -> bool {
                match (self, other) {
                    $($((Self::$kind(one), Self::$kind(other)) => one.has_wiring_of(other),)+)+
                    _ => true,
                }
            }
        }
    };
}

pub(super) use boards;
