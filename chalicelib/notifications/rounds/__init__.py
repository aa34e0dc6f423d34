"""What each address is told of its players' boards, and of how they finished."""
