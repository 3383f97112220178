"""What a conversation holds, what one turn is given, and what it gives back."""
