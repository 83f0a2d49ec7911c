interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: After the final, the board shows a number
      beside each of eight names. Adaeze''s is the smallest, and she gets the gold
      medal. Why?\n0 = The numbers are the times of a sprint.\n1 = The numbers are
      the distances of a long jump.\n2 = Gold is given to the athlete who did worst.\n3
      = None of above.\nThe right answer is choice 0.\n\nAttempt 1 was rejected: it
      does not end with \"The answer is 0\".\n\nChoice 2 misled a solver, so be exact
      about its fault.\nComplete these lines, each with one short reason from the
      question:\nChoice 0 fits, because ...\nChoice 1 fails, because ...\nChoice 2
      fails, because ...\nChoice 3 fails, because ...\nThe answer is 0"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because gold medals are typically given to the athlete who performed
        the best, and Adaeze''s time is the smallest, indicating she was the fastest.\nChoice
        1 fails, because the question does not mention a long jump, and the context
        is about a sprint.\nChoice 2 fails, because it contradicts the common practice
        of awarding gold to the best performer, not the worst.\nChoice 3 fails, because
        the correct answer is choice 0, which is explicitly stated in the question."}}],"created":1798275807,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":106,"prompt_tokens":239,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":152}},"id":"chatcmpl-oohIViJiLAuuX5f57x3jhhyf1gyUh01u","timings":{"cache_n":152,"prompt_n":87,"prompt_ms":9246.999,"prompt_per_token_ms":106.28734482758621,"prompt_per_second":9.408457814259524,"predicted_n":106,"predicted_ms":27199.659,"predicted_per_token_ms":259.0443714285714,"predicted_per_second":3.860342513852839}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e74137a36bc76bf214a5cae33549e9464e7903ff6da1ae2c9c367f113019483b
  repeat: 1
version: 1
