interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      a two-week trek, each walker picks one pack to carry the whole way. Lazy Wim
      asks for the heaviest, and nobody ever helps him. By the second week he has
      the easiest load. Why?\nChoices: 0 = The others take turns carrying it for him.;
      1 = His pack holds the group''s iron cooking pots.; 2 = His pack holds the food
      that the group eats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Lazy Wim asks for the heaviest pack, expecting
        the others to carry it for him. However, the others do not help him, so he
        ends up carrying the heaviest load himself. By the second week, he has the
        easiest load because he has been carrying the heaviest pack for two weeks,
        and the weight of the pack has been distributed evenly over his body, making
        it easier to carry."}}],"created":1798215665,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":890,"total_tokens":981,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-u6Sj1BT1yRTo7rlJOXqpHzukYq9LerGb","timings":{"cache_n":788,"prompt_n":102,"prompt_ms":5861.92,"prompt_per_token_ms":57.46980392156863,"prompt_per_second":17.400442175942352,"predicted_n":91,"predicted_ms":15144.828,"predicted_per_token_ms":168.27586666666667,"predicted_per_second":5.94262278845293}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5bd182cdebe4b2904a47cc4e52a2f185e06bdb3ca677db7cfbfc94660fbb539b
  repeat: 0
version: 1
