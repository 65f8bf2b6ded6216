import paddle

paddle.set_device("cpu")

# Four exam papers of three questions, and a bonus for each paper.
scores = paddle.to_tensor([[6.0, 7.0, 8.0], [5.0, 5.0, 9.0], [7.0, 4.0, 6.0], [3.0, 8.0, 2.0]])
bonus = paddle.to_tensor([0.0, 1.0, 0.0, 2.0])

adjusted = (scores + bonus.unsqueeze(1)).numpy()
assert adjusted.tolist() == [[6, 7, 8], [6, 6, 10], [7, 4, 6], [5, 10, 4]]
print(adjusted)
